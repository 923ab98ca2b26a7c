"""Prints reference_vectors.json. It needs sentence-transformers."""
import json

import torch
from sentence_transformers import SentenceTransformer

TEXTS = ["青澜区望湖路18号云溪市第一人民医院", "A座", "The Harbour Bakery, 14 Mill Road", "臺北市望湖路五段７號 😀"]

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", device="cpu")
batch = model.tokenizer(TEXTS, padding=True, return_tensors="pt")
layers = model[0].auto_model(**batch, output_hidden_states=True).hidden_states
pooled = {
    "MEAN": model.encode(TEXTS, convert_to_tensor=True),
    "CLS": layers[-1][:, 0],
    "FIRST_LAST": ((layers[1] + layers[-1]) * batch["attention_mask"].unsqueeze(2)).sum(1),
}
vectors = {name: [[round(x, 7) for x in row[:16]] for row in torch.nn.functional.normalize(rows).tolist()] for name, rows in pooled.items()}
print(json.dumps({"texts": TEXTS, "vectors": vectors}, ensure_ascii=False))
