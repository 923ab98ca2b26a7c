package io.addrmatch.core.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What people have decided, by text. A decided text is looked up as it stands, so the text of a review row finds the rows
 * that it was written for, however it reads alone. Thread-safe once it is filled.
 *
 * @param <A> an answer
 */
public final class Decisions<A> {
    private final Function<A, List<String>> namesOf;
    private final Map<String, A> byText = new HashMap<>();

    /** By the decided texts without their asides. It is empty where two disagree. */
    private final Map<String, Optional<A>> byAddress = new HashMap<>();

    /** Takes what gives the names and the address of an answer's place. */
    public Decisions(Function<A, List<String>> namesOf) {
        this.namesOf = namesOf;
    }

    /** Adds a decision. Of two on one text, the later holds. */
    public void add(String text, String withoutAsides, A answer) {
        byText.put(text.strip(), answer);
        byAddress.merge(withoutAsides, Optional.of(answer), (one, other) -> one.equals(other) ? one : Optional.empty());
    }

    public boolean isEmpty() {
        return byText.isEmpty();
    }

    /** Returns the decision on exactly this text. */
    public Optional<A> onText(String text) {
        return isEmpty() ? Optional.empty() : Optional.ofNullable(byText.get(text.strip()));
    }

    /** Returns the decision on exactly what follows a text's divisions, if its answer fits those. */
    public Optional<A> afterDivisions(TypedAddress typed, BiPredicate<String, A> fits) {
        return typed.tails().stream()
                .flatMap(tail -> onText(tail.text()).filter(answer -> fits.test(tail.divisions(), answer)).stream())
                .findFirst();
    }

    /** Returns the decision on the longest shortening of a text that has one. */
    public Optional<A> onGroup(TypedAddress typed, List<String> candidates) {
        return shortenings(typed, candidates).stream()
                .flatMap(text -> find(text).stream())
                .findFirst();
    }

    /** Returns the shortest text whose decision {@link #onGroup} would find, or nothing if the text has no address to decide on. */
    public String reviewText(TypedAddress typed, List<String> candidates) {
        List<String> texts = shortenings(typed, candidates);
        return typed.isBlank(candidates) ? "" : texts.get(texts.size() - 1);
    }

    /** A decided place counts as a candidate: if it is one building, its decision says nothing of the others. */
    private List<String> shortenings(TypedAddress typed, List<String> candidates) {
        List<String> texts = typed.shortenings(candidates);
        List<String> names = new ArrayList<>(candidates);
        texts.stream().skip(1).flatMap(this::decidedNames).forEach(names::add);
        return names.size() == candidates.size() ? texts : typed.shortenings(names);
    }

    private Stream<String> decidedNames(String text) {
        return find(text).map(namesOf).orElse(List.of()).stream();
    }

    private Optional<A> find(String text) {
        return onText(text).or(() -> byAddress.getOrDefault(text, Optional.empty()));
    }
}
