package io.addrmatch.train.pretrained;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.norm.Dropout;
import ai.djl.nn.norm.LayerNorm;
import io.addrmatch.train.PretrainedModel.Pooling;
import io.addrmatch.train.model.Trainer;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An encoder in PyTorch, for fine-tuning. The embedding tables stay as they are, on the Java heap: they can be four fifths
 * of a model, and Adam would rewrite all of them at every step. Not thread-safe.
 */
public final class BertNetwork {
    /** Added to the score of padding, so that no token attends to it. */
    private static final float NEVER = -1e9f;

    private final Bert bert;
    private final Trainer trainer;
    private final int frozenLayers;
    private final float[] words;
    private final float[] positions;
    private final Map<String, NDArray> tensors = new HashMap<>();

    public BertNetwork(Bert bert, Trainer trainer, int frozenLayers) throws IOException {
        this.bert = bert;
        this.trainer = trainer;
        this.frozenLayers = frozenLayers;
        this.words = bert.weights().read(Bert.WORDS);
        this.positions = bert.positions();
    }

    /** Returns a unit vector for each sequence of tokens. In training, dropout makes each pass differ. */
    public NDArray forward(NDManager batch, List<long[]> texts, Pooling pooling, boolean training) throws IOException {
        return bert.encode(new Pass(batch, texts, training), pooling);
    }

    /** Returns the encoder with its weights as they now are. It outlives the trainer. */
    public Bert tuned() {
        Map<String, float[]> copies = new HashMap<>();
        tensors.forEach((name, tensor) -> copies.put(name, tensor.toFloatArray()));
        Bert.Weights original = bert.weights();
        return bert.with(name -> copies.containsKey(name) ? copies.get(name) : original.read(name));
    }

    /** Loads a tensor on first use. A matrix has the given number of columns, and a vector has 0. */
    private NDArray tensor(String name, long columns) throws IOException {
        NDArray tensor = tensors.get(name);
        if (tensor == null) {
            float[] values = bert.weights().read(name);
            tensor = trainer.pretrained(
                    values,
                    columns == 0 ? new Shape(values.length) : new Shape(values.length / columns, columns),
                    Bert.layerOf(name) < frozenLayers);
            tensors.put(name, tensor);
        }
        return tensor;
    }

    /** One batch's way through the layers. Every array that it makes belongs to the batch's manager. */
    private final class Pass implements Bert.Operations<NDArray> {
        private final NDManager batch;
        private final List<long[]> texts;
        private final boolean training;
        private final int length;
        private final NDArray padding;

        Pass(NDManager batch, List<long[]> texts, boolean training) {
            this.batch = batch;
            this.texts = texts;
            this.training = training;
            this.length = texts.stream().mapToInt(ids -> ids.length).max().orElseThrow();
            this.padding = perToken(Integer.MAX_VALUE, 0, NEVER).expandDims(1);
        }

        @Override
        public NDArray embed() {
            int width = bert.width();
            float[] sums = new float[texts.size() * length * width];
            for (int text = 0; text < texts.size(); text++) {
                long[] ids = texts.get(text);
                for (int i = 0; i < ids.length * width; i++) {
                    sums[text * length * width + i] = words[(int) ids[i / width] * width + i % width] + positions[i];
                }
            }
            return batch.create(sums, new Shape(texts.size(), length, width));
        }

        @Override
        public NDArray normalise(NDArray input, String name) throws IOException {
            return drop(layerNorm(input, name));
        }

        @Override
        public NDArray attend(NDArray input, String name) throws IOException {
            NDArray queries = byHead(linear(input, name + ".query"))
                    .div(batch.create((float) Math.sqrt((double) bert.width() / bert.heads())));
            NDArray attention = queries.matMul(
                            byHead(linear(input, name + ".key")).swapAxes(2, 3))
                    .add(padding)
                    .softmax(3);
            return drop(attention)
                    .matMul(byHead(linear(input, name + ".value")))
                    .swapAxes(1, 2)
                    .reshape(texts.size(), length, bert.width());
        }

        @Override
        public NDArray expand(NDArray input, String name) throws IOException {
            return Activation.gelu(linear(input, name));
        }

        @Override
        public NDArray contract(NDArray input, NDArray residual, String name) throws IOException {
            return layerNorm(drop(linear(input, name + ".dense")).add(residual), name + ".LayerNorm");
        }

        @Override
        public NDArray add(NDArray left, NDArray right) {
            return left.add(right);
        }

        @Override
        public NDArray pool(NDArray tokens, boolean firstOnly) {
            return perToken(firstOnly ? 1 : Integer.MAX_VALUE, 1, 0)
                    .matMul(tokens)
                    .reshape(texts.size(), bert.width())
                    .normalize(2, 1);
        }

        /** Returns a row for each text, with one value for up to so many of its tokens and another for the rest. */
        private NDArray perToken(int most, float inside, float outside) {
            float[] values = new float[texts.size() * length];
            for (int i = 0; i < values.length; i++) {
                values[i] = i % length < Math.min(most, texts.get(i / length).length) ? inside : outside;
            }
            return batch.create(values, new Shape(texts.size(), 1, length));
        }

        private NDArray byHead(NDArray tokens) {
            return tokens.reshape(texts.size(), length, bert.heads(), -1).swapAxes(1, 2);
        }

        private NDArray linear(NDArray input, String name) throws IOException {
            return ai.djl.nn.core.Linear.linear(
                            input, tensor(name + ".weight", input.getShape().tail()), tensor(name + ".bias", 0))
                    .singletonOrThrow();
        }

        private NDArray layerNorm(NDArray input, String name) throws IOException {
            return LayerNorm.layerNorm(
                            input,
                            new Shape(bert.width()),
                            tensor(name + ".weight", 0),
                            tensor(name + ".bias", 0),
                            bert.epsilon())
                    .singletonOrThrow();
        }

        private NDArray drop(NDArray input) {
            return training ? Dropout.dropout(input, bert.dropout(), true).singletonOrThrow() : input;
        }
    }
}
