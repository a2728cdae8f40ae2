"""`bot.engine.search.network.Network` in PyTorch."""

import torch
from torch import Tensor, nn

from bot.engine.search import match_value
from bot.engine.search.network import Inputs
from bot.engine.search.simulator import Layout

RULED_OUT = -1e9  # replaces a logit; a mere penalty would be outgrown, since the critic may favour an illegal move
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # emulated, it is slower than float32


def prepare(seed: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)


def low_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16)


class Model(nn.Module):
    def __init__(self, layout: Layout, reads: int, kinds: int, width: int, breadth: int, blocks: int) -> None:
        """Rows are `width` wide and the summary of the whole position `breadth`. Each card gets `kinds` outputs."""
        super().__init__()
        self.by_suit = layout.by_suit
        self.read_rows = nn.Linear(reads, width, bias=False)
        self.read_context = nn.Linear(layout.context + match_value.FEATURES, breadth)
        self.gather = nn.ModuleList(nn.Linear(breadth + width, breadth) for _ in range(blocks))
        self.scatter = nn.ModuleList(nn.Linear(breadth, width) for _ in range(blocks))
        self.think = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in range(blocks))
        self.write_slots = nn.Linear(width, 1 + layout.slots, bias=False)
        self.write_cards = nn.Linear(width, 10 * kinds) if self.by_suit else nn.Linear(breadth, 40 * kinds)
        for weights in (*self.write_slots.parameters(), *self.write_cards.parameters()):
            nn.init.zeros_(weights)

    def read(self, inputs: Inputs) -> tuple[Tensor, ...]:
        return tuple(self(torch.from_numpy(inputs.rows), torch.from_numpy(inputs.context)))

    def forward(self, features: Tensor, context: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        count, size, _ = features.shape
        rows = self.read_rows(features.flatten(0, 1)[:, : self.read_rows.in_features]).relu_().view(count, size, -1)
        whole = self.read_context(context)
        for gather, scatter, think in zip(self.gather, self.scatter, self.think, strict=True):
            whole = whole + gather(torch.cat([whole, rows.sum(0) / count], dim=1)).relu_()
            rows = rows + think(rows).add_(scatter(whole)).relu_()
        by_row = self.write_slots(rows)
        if self.by_suit:
            cards = self.write_cards(rows).view(count, size, -1, 10).permute(1, 2, 0, 3)
        else:
            cards = self.write_cards(whole)
        slots = by_row[:, :, 1:].transpose(0, 1).reshape(size, -1)
        return slots, cards.reshape(size, -1, 40), by_row[:, :, 0].mean(dim=0)
