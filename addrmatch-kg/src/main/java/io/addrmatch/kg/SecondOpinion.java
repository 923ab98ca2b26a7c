package io.addrmatch.kg;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Flag;
import io.addrmatch.Status;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.Chooser;
import io.addrmatch.kg.compound.Clue;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.Judged;
import io.addrmatch.kg.compound.Site;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.spi.CandidateChooser;
import io.addrmatch.spi.CandidateChooser.Answer;
import io.addrmatch.spi.CandidateChooser.Question;
import io.addrmatch.spi.MaskedText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Asks a {@link CandidateChooser} about the doubtful drafts. Every field of a result still comes from the graph. Thread-safe. */
final class SecondOpinion {
    /** Below this, all the candidates together are too unlikely to be worth a question. */
    private static final double WORTH_ASKING = 0.25;

    /** From here on, the ranker's own pick is better than a second opinion is likely to be. */
    private static final double BEYOND_DOUBT = 0.9;

    /** What a text has of a name that is this likely to be meant is a compound's name, and may be sent. */
    private static final double NAMED = 0.1;

    /** A pick that the ranker gives this much is a match. */
    private static final double AGREED = 0.7;

    private record Asked(Draft draft, List<Judged> compounds) {}

    private final CandidateChooser other;
    private final Chooser chooser;
    private final DivisionGraph graph;
    private final Assembler assembler;
    private final boolean always;

    SecondOpinion(CandidateChooser other, Chooser chooser, Gazetteer gazetteer, Assembler assembler, boolean always) {
        if (gazetteer.finestKind() != Site.Kind.COMPOUND) {
            throw new IllegalArgumentException("a language model chooses among compounds, and this graph has none");
        }
        this.other = other;
        this.chooser = chooser;
        this.graph = gazetteer.graph();
        this.assembler = assembler;
        this.always = always;
    }

    void revise(List<Draft> drafts) {
        List<Asked> asked = new ArrayList<>();
        List<Question> questions = new ArrayList<>();
        for (Draft draft : drafts) {
            List<Judged> compounds = draft.judged.stream()
                    .filter(one -> one.site().kind() == Site.Kind.COMPOUND)
                    .toList();
            if (!compounds.isEmpty() && (always || isDoubtful(draft.choice, compounds))) {
                MaskedText address = masked(draft, compounds);
                if (!address.value().isEmpty()) {
                    asked.add(new Asked(draft, compounds));
                    questions.add(new Question(
                            address,
                            offered(compounds).stream().map(this::candidate).toList()));
                }
            }
        }
        List<Answer> answers = questions.isEmpty() ? List.of() : other.choose(questions);
        for (int i = 0; i < asked.size(); i++) {
            asked.get(i).draft().choice =
                    apply(answers.get(i), asked.get(i).draft(), asked.get(i).compounds());
        }
    }

    private static boolean isDoubtful(Choice choice, List<Judged> compounds) {
        return !(choice.compound() != null && choice.status() == Status.MATCHED)
                && compounds.get(0).same() < BEYOND_DOUBT
                && compounds.stream().mapToDouble(Judged::same).sum() >= WORTH_ASKING;
    }

    /** In the ranker's order, a model that leans to the first would seem to agree with it. */
    private static List<Judged> offered(List<Judged> compounds) {
        return compounds.stream()
                .sorted(Comparator.comparingInt(one -> one.prospect().site()))
                .toList();
    }

    /** Once the compounds are rejected, only a village or a township that the text names still says where it is. */
    private static List<Judged> namedDivisions(Draft draft) {
        return draft.judged.stream()
                .filter(one -> one.site().kind() != Site.Kind.COMPOUND
                        && one.prospect().has(Clue.STEM_WHOLE))
                .toList();
    }

    private MaskedText masked(Draft draft, List<Judged> compounds) {
        Choice naming = compounds.get(0).same() >= NAMED
                ? chooser.site(compounds.get(0), draft.official, requireNonNull(draft.inquiry), compounds)
                : draft.official;
        return MaskedText.of(assembler.assemble(draft.resolved, naming));
    }

    private CandidateChooser.Candidate candidate(Judged one) {
        Deque<String> divisions = new ArrayDeque<>();
        for (int node = one.site().node(); node != DivisionGraph.COUNTRY; node = graph.parent(node)) {
            divisions.addFirst(graph.name(node));
        }
        return new CandidateChooser.Candidate(one.site().name(), List.copyOf(divisions));
    }

    /** A pick is a match only where the ranker favours it too. Its confidence stays the ranker's, which is calibrated. */
    private Choice apply(Answer answer, Draft draft, List<Judged> compounds) {
        Inquiry inquiry = requireNonNull(draft.inquiry);
        if (answer instanceof CandidateChooser.None) {
            Choice upper = (draft.choice.compound() == null && draft.choice.status() == Status.MATCHED)
                    ? draft.choice
                    : chooser.withoutCompound(draft.official, inquiry, namedDivisions(draft))
                            .approximate("the language model chose none of the compounds");
            return upper.by(Flag.LLM, upper.message());
        }
        if (answer instanceof CandidateChooser.Chosen chosen
                && chosen.candidate() >= 0
                && chosen.candidate() < compounds.size()) {
            Choice pick = chooser.site(
                    offered(compounds).get(chosen.candidate()), draft.official, inquiry, compounds, AGREED);
            return pick.by(
                    Flag.LLM,
                    pick.status() == Status.AMBIGUOUS
                            ? "the language model chose this, but the ranker is not sure of it"
                            : pick.message());
        }
        String cause = answer instanceof CandidateChooser.Failed failed
                ? failed.cause()
                : "it chose a candidate that was not offered";
        return draft.choice.by(Flag.LLM_FAILED, "the language model gave no answer, so the ranker's stands: " + cause);
    }
}
