"""TRL's supervised trainer, for a model that learns new tokens along with its LoRA."""

import re
import zlib
from itertools import product
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save
from trl import SFTTrainer

from rlpaint.models.products import use_onednn
from rlpaint.models.vocabulary import ROWS, tables_of
from rlpaint.workspace import write_whole

ROW_RATE = 6e-3
LEAST_TIE = 0.25  # how much likelier a word must be beside a piece than elsewhere, to count as its word
DOUBT = 5  # lessons added to each piece's count, so that a rare piece is not tied to chance neighbours


class PieceTrainer(SFTTrainer):
    """The new tokens' rows are kept apart from the embedding table. Through that whole table, their
    gradient would cost a third of a step."""

    model: Any

    def add_pieces(self, pieces: tuple[str, ...], plain_tokenizer: Any, checkpoint: str | None) -> None:
        self.tables = [table.data[: len(plain_tokenizer)] for table in tables_of(self.model)]
        ties = self._ties(len(plain_tokenizer), len(pieces))
        rows = torch.stack([ties.to(table) @ (table - table.mean(dim=0)) for table in self.tables])
        for (side, table), (place, piece) in product(enumerate(self.tables), enumerate(pieces)):
            rows[side, place] += _first_row(piece, table, plain_tokenizer)
        self.model.rows = torch.nn.Parameter(rows)
        if checkpoint:
            self.model.rows.data.copy_(load_file(Path(checkpoint, ROWS))["rows"])
        lora = [weight for name, weight in self.model.named_parameters() if "lora_" in name]
        groups: list[dict[str, Any]] = [{"params": lora}, {"params": [self.model.rows], "lr": ROW_RATE}]
        use_onednn(self.model)
        self.optimizer = torch.optim.AdamW(groups, self.args.learning_rate, weight_decay=0, fused=True)

    def _ties(self, old: int, new: int) -> torch.Tensor:
        """How far each piece goes with each old token of the replies, as a colour does with its name.

        A piece starts near those, because a small model learns to copy long before it learns to look up.
        """
        lessons: Any = self.train_dataset
        holds = torch.zeros(len(lessons), old + new, dtype=torch.bool)
        for row, labels in zip(holds, lessons["labels"], strict=True):
            row[[label for label in labels if label >= 0]] = True
        words, pieces = holds[:, :old].float(), holds[:, old:].float()
        ties = pieces.T @ words / (pieces.sum(dim=0)[:, None] + DOUBT) - words.mean(dim=0)
        ties = ties * (ties > LEAST_TIE)
        return ties / ties.sum(dim=1, keepdim=True).clamp(min=1)

    def compute_loss(self, model: Any, inputs: Any, *_: object, **__: object) -> torch.Tensor:  # type: ignore[override]
        tokens, labels, old = inputs["input_ids"], inputs["labels"][:, 1:], len(self.tables[0])
        vectors, is_new = self.tables[0][tokens.clamp(max=old - 1)], tokens >= old
        vectors[is_new] = model.rows[0][tokens[is_new] - old]
        hidden = model.get_decoder()(inputs_embeds=vectors, use_cache=False).last_hidden_state
        scored = hidden[:, :-1][labels >= 0]  # the reply, without the prompt and the padding after it
        logits = torch.cat([scored @ self.tables[-1].T, scored @ model.rows[-1].T], dim=1)
        return torch.nn.functional.cross_entropy(logits.float(), labels[labels >= 0])

    def save_model(self, output_dir: str | None = None, *_: object, **__: object) -> None:
        """A checkpoint's weights: the LoRA and the rows, without the embedding table."""
        self.model.save_pretrained(output_dir, save_embedding_layers=False)
        self.save_rows(Path(str(output_dir)))

    def save_rows(self, folder: Path) -> None:
        write_whole(folder / ROWS, save({"rows": self.model.rows.data}))


def _first_row(piece: str, table: torch.Tensor, plain_tokenizer: Any) -> torch.Tensor:
    """A new token starts near the old ones that spell it. A function and its call start alike."""

    def noise(text: str) -> torch.Tensor:
        dice = torch.Generator().manual_seed(zlib.crc32(text.encode()))
        return torch.randn(table.shape[1], generator=dice).to(table) * table[:2000].std()

    old = table[plain_tokenizer.encode(piece, add_special_tokens=False)[:8]]
    name = re.findall(r"\w+", piece.removeprefix("function "))[:1]
    return (old[0] + old.mean(dim=0)) / 2 + 0.5 * noise(str(name)) + 0.35 * noise(piece)
