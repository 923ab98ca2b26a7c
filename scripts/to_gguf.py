#!/usr/bin/env python3
"""Converts a SmolLM2 of the Hugging Face hub to the file that llama-server reads, for the integration test.

to_gguf.py HuggingFaceTB/SmolLM2-135M-Instruct chat.gguf     It needs gguf, huggingface_hub, ml_dtypes and safetensors.
"""
import json
import os
import pathlib
import sys

# The hub's client fails with an OverflowError on a time-out of more than 24 days. It reads this variable when it is imported.
os.environ["HF_HUB_ETAG_TIMEOUT"] = str(min(int(os.environ.get("HF_HUB_ETAG_TIMEOUT", 10)), 24 * 60 * 60))

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

folder = pathlib.Path(snapshot_download(sys.argv[1], allow_patterns=["config.json", "tokenizer*.json", "model.safetensors"]))
config = json.loads((folder / "config.json").read_text())
vocabulary = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
special = {token["content"] for token in vocabulary["added_tokens"]}
tokens = sorted(vocabulary["model"]["vocab"], key=vocabulary["model"]["vocab"].get)

out = gguf.GGUFWriter(sys.argv[2], "llama")
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_block_count(config["num_hidden_layers"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(config["num_attention_heads"])
out.add_head_count_kv(config["num_key_value_heads"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])
out.add_rope_freq_base(config["rope_theta"])
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(out)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
head = config["hidden_size"] // config["num_attention_heads"]
for name, tensor in load_file(folder / "model.safetensors").items():
    tensor = tensor.astype(np.float32)
    if "q_proj" in name or "k_proj" in name:
        # llama.cpp rotates neighbouring pairs of a head, where transformers rotates its two halves.
        tensor = tensor.reshape(-1, 2, head // 2, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
    kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
    out.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(tensor, kind), raw_dtype=kind)
out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
