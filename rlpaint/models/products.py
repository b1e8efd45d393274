"""A small model's matrix products on a CPU, through oneDNN. torch's default takes twice as long on AMD's."""

from collections.abc import Iterator
from contextlib import contextmanager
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
    """A product lays its weights out anew at each call, which is half the cost of sampling a token.
    This lays them out once, and takes a second copy of them."""
    layers = _suitable_layers(model)
    try:
        for layer in layers:
            weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.data, 8)
            vars(layer)["forward"] = lambda x, weight=weight, bias=layer.bias: _product(x, weight, bias)
        yield
    finally:
        for layer in layers:
            vars(layer).pop("forward", None)


def _suitable_layers(model: Any) -> list[torch.nn.Linear]:
    on_cpu = model.device.type == "cpu" and torch.backends.mkldnn.is_available()
    suits = on_cpu and model.dtype == torch.float32 and model.num_parameters() < SMALL
    return [layer for layer in model.modules() if suits and type(layer) in (torch.nn.Linear, _FrozenLinear)]


def _product(inputs: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, layer: torch.nn.Linear) -> torch.Tensor:
        context.layer = layer
        return _product(inputs, layer.weight, layer.bias)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return _product(gradient, context.layer.weight.T, None), None


class _FrozenLinear(torch.nn.Linear):
    def forward(self, input: torch.Tensor) -> torch.Tensor:
        return _Product.apply(input, self)
