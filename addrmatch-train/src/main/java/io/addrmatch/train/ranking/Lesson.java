package io.addrmatch.train.ranking;

import java.util.List;

/** One query's candidates, reduced to what a ranker learns from. */
public final class Lesson {
    final List<float[]> evidence;
    final int competing;
    final int right;
    final List<float[]> targets;

    /**
     * Takes a row of evidence for each candidate.
     *
     * @param competing how many of them, from the first, could be the answer
     * @param right the answer's position, or -1 if it is none of them
     * @param targets for each candidate, the right values of the network's outputs after the first
     */
    public Lesson(List<float[]> evidence, int competing, int right, List<float[]> targets) {
        this.evidence = evidence;
        this.competing = competing;
        this.right = right;
        this.targets = targets;
    }

    int size() {
        return evidence.size();
    }
}
