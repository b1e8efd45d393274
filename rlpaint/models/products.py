"""A small model's matrix products on an x86 CPU, through the library oneDNN."""

import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch

SMALL = 500_000_000  # parameters


def use_onednn(model: Any) -> None:
    """For every frozen linear layer, from now on. On any other model or device it does nothing."""
    for layer in _suitable_layers(model):
        if not layer.weight.requires_grad:
            layer.__class__ = _FrozenLinear


@contextmanager
def packed(model: Any) -> Iterator[None]:
    """A product lays its weights out anew at each call, which is a third of its cost in sampling.
    This lays them out once, and takes a second copy of them. torch has no public name for that."""
    layers = _suitable_layers(model)
    try:
        for layer in layers:
            weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.data, 8)
            vars(layer)["forward"] = partial(_packed_product, weight, layer.bias)
        yield
    finally:
        for layer in layers:
            vars(layer).pop("forward", None)


def _packed_product(weight: torch.Tensor, bias: torch.Tensor | None, inputs: torch.Tensor) -> torch.Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


def _suitable_layers(model: Any) -> list[torch.nn.Linear]:
    # These calls never look at `enabled`. On Arm they lack the fallback that torch's own products have.
    has_onednn = torch.backends.mkldnn.is_available() and torch.backends.mkldnn.enabled
    on_x86 = model.device.type == "cpu" and platform.machine() == "x86_64"
    suits = has_onednn and on_x86 and model.dtype == torch.float32 and model.num_parameters() < SMALL
    return [layer for layer in model.modules() if suits and type(layer) in (torch.nn.Linear, _FrozenLinear)]


class _FrozenLinear(torch.nn.Linear):
    def forward(self, input: torch.Tensor) -> torch.Tensor:
        return super().forward(input.to_mkldnn()).to_dense()
