package io.addrmatch.spi;

import java.util.List;

/** Picks for an address one of the compounds that were retrieved for it, or none. Thread-safe. */
public interface CandidateChooser {
    /** A compound of the graph, with the official divisions above it, largest first. */
    record Candidate(String name, List<String> divisions) {
        public Candidate {
            divisions = List.copyOf(divisions);
        }

        @Override
        public String toString() {
            return "Candidate";
        }
    }

    /** An address and its candidates, of which there is at least one. */
    record Question(MaskedText address, List<Candidate> candidates) {
        public Question {
            candidates = List.copyOf(candidates);
        }
    }

    /** What came of a question. */
    sealed interface Answer {}

    /** The address is at the candidate in this position, from 0. */
    record Chosen(int candidate) implements Answer {}

    /** The address is at none of the candidates. */
    record None() implements Answer {}

    /** There is no answer. The cause is shown to the user, and must not quote the address. */
    record Failed(String cause) implements Answer {}

    /** Returns an answer for each question, in order. A failure is an answer too, so that a batch can go on. */
    List<Answer> choose(List<Question> questions);

    /** Returns what to call it in {@link io.addrmatch.AddressParser#versions}. */
    default String name() {
        return getClass().getName();
    }
}
