package io.addrmatch.train.model;

/**
 * How a graph's embeddings are made. Only an ablation departs from the default.
 *
 * @param contrastive whether they are trained at all
 * @param vectors whether the default preset retrieves by them, and its ranker weighs them. The compact ones make it less
 *     accurate, so they serve the paper's preset only.
 */
public record GraphRecipe(int layers, boolean contrastive, boolean vectors) {
    public static final GraphRecipe DEFAULT = new GraphRecipe(2, true, false);
    public static final GraphRecipe PRETRAINED = new GraphRecipe(2, true, true);
}
