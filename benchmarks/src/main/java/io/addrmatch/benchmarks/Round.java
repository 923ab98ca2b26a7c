package io.addrmatch.benchmarks;

import java.util.List;

/** Goes round some prepared inputs without end. */
final class Round<T> {
    private final List<T> items;
    private int next;

    Round(List<T> items) {
        this.items = List.copyOf(items);
    }

    T next() {
        next = next + 1 == items.size() ? 0 : next + 1;
        return items.get(next);
    }
}
