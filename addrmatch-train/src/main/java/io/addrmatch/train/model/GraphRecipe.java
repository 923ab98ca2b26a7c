package io.addrmatch.train.model;

/**
 * How a graph's embeddings are made. Only an ablation departs from the default.
 *
 * @param contrastive whether they are trained at all
 * @param vectors whether they are kept. If not, every cosine is 0.
 */
public record GraphRecipe(int layers, boolean contrastive, boolean vectors) {
    public static final GraphRecipe DEFAULT = new GraphRecipe(2, true, true);
}
