"""The lists of features, extensions and processors that LLVM's TargetParser library includes.

A target has a few hundred of these at most, so each file is made in one step. None of them builds
on the model of the target, and so no edit to registers, instructions or scheduling reaches them.
"""
