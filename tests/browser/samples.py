"""Small model-written collections, each with one term in a burst and one spread evenly."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sample:
    bursty: str
    #: A longer term that holds the bursty one.
    longer: str
    even: str
    #: What a user might type to find the bursty term.
    query: str
    burst: str
    others: tuple[str, ...]
    #: A sentence with the even term, which every document has once.
    refrain: str

    def files(self) -> dict[str, str]:
        bodies = [self.burst, *self.others, *self.others, *self.others]
        return {
            f"{n:02}.txt": f"{body}\n\n{self.refrain}\n"
            for n, body in enumerate(bodies)
        }


SAMPLES = {
    "en": Sample(
        bursty="wind turbine",
        longer="wind turbine blade",
        even="annual report",
        query="WIND-turb",
        burst="A wind turbine stands on the hill. The wind turbine is new. Nobody likes the "
        "wind turbine. Two wind turbines were sold. A wind turbine blade is long. "
        "We lost a wind turbine blade.",
        others=(
            "The price of crude oil is high, and the central bank is worried by it.",
            "An interest rate is set by the central bank. It is bad for the trade deficit.",
            "The solar panel is on the roof. It is joined to the power grid by a cable.",
        ),
        refrain="All of this is in the annual report.",
    ),
    "zh": Sample(
        bursty="神经网络",
        longer="神经网络模型",
        even="研究方法",
        query="神经",
        burst="我们使用了神经网络。这是一种神经网络。他们也喜欢神经网络。什么是神经网络？"
        "我们提出了神经网络模型。这是新的神经网络模型。",
        others=(
            "这里的纳米材料很好，它们也可以用于环境保护。",
            "我们讨论了货币政策，也讨论了金融市场和环境保护。",
            "他们的操作系统很新，其中有很多数据结构。",
        ),
        refrain="最后介绍了研究方法。",
    ),
}
