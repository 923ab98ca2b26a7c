package io.addrmatch.kg;

import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.Judged;
import io.addrmatch.kg.resolution.Resolved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text on its way through a built graph. It belongs to one thread, which fills it in stage by stage. */
final class Draft {
    final Resolved resolved;
    final Choice official;
    Choice choice;

    /** Null if the graph has nothing to add. */
    @Nullable
    Inquiry inquiry;

    List<Judged> judged = List.of();

    Draft(Resolved resolved, Choice official) {
        this.resolved = resolved;
        this.official = official;
        this.choice = official;
    }
}
