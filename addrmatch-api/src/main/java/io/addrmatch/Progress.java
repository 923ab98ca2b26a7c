package io.addrmatch;

/** Hears how long work is going. Calls come from the thread that started the work. */
@FunctionalInterface
public interface Progress {
    /** Ignores everything. */
    Progress NONE = (task, done, total) -> {};

    /** Reports that {@code done} of a task's {@code total} steps are complete. The total is -1 if unknown. */
    void update(String task, long done, long total);
}
