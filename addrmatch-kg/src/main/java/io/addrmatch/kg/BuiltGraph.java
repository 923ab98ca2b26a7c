package io.addrmatch.kg;

import io.addrmatch.ParseOptions;
import io.addrmatch.Preset;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.kg.compound.Chooser;
import io.addrmatch.kg.compound.Clue;
import io.addrmatch.kg.compound.Embeddings;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.Prospect;
import io.addrmatch.kg.compound.SiteSearch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stages that a built graph adds to the bundled one. It owns the embeddings. Thread-safe. */
final class BuiltGraph implements Closeable {
    private final Gazetteer gazetteer;
    private final @Nullable Embeddings embeddings;
    private final SiteSearch search;
    private final Chooser chooser;
    private final @Nullable SecondOpinion secondOpinion;
    private final boolean asksAlways;

    BuiltGraph(Gazetteer gazetteer, GraphFiles files, Manifest manifest, Assembler assembler, ParseOptions options)
            throws IOException {
        boolean paper = options.preset() == Preset.PAPER;
        boolean weighed =
                Boolean.parseBoolean(manifest.properties().getOrDefault(GraphFiles.WEIGHS_EMBEDDINGS, "true"));
        Chooser ranked = new Chooser(gazetteer, Ranker.read(files.ranker(), Clue.LABELS), options.preset());
        this.gazetteer = gazetteer;
        this.chooser = ranked;
        this.asksAlways = paper && options.chooser().isPresent();
        this.secondOpinion = options.chooser()
                .map(other -> new SecondOpinion(other, ranked, gazetteer, assembler, paper))
                .orElse(null);
        // A GPU that was asked for is tried even where it will not be used, so that a broken one shows.
        this.embeddings = weighed || paper || options.device().gpu().isPresent()
                ? Embeddings.open(files, gazetteer, options.device())
                : null;
        this.search = new SiteSearch(gazetteer, embeddings, weighed, options.topK(), options.preset());
    }

    /** Retrieves sites under each draft's resolved levels and chooses among them, unless its text lies outside the graph. */
    void refine(List<Draft> drafts) {
        List<Draft> open = new ArrayList<>(drafts.size());
        List<Inquiry> inquiries = new ArrayList<>(drafts.size());
        for (Draft draft : drafts) {
            Inquiry inquiry =
                    draft.official.decidedBy() == null ? Inquiry.of(draft.resolved, gazetteer, entry -> true) : null;
            if (inquiry != null && (inquiry.hasSubstance() || asksAlways)) {
                draft.inquiry = inquiry;
                open.add(draft);
                inquiries.add(inquiry);
            }
        }
        List<List<Prospect>> prospects = search.retrieve(inquiries);
        for (int i = 0; i < open.size(); i++) {
            Draft draft = open.get(i);
            draft.judged = chooser.judge(prospects.get(i));
            draft.choice = chooser.choose(draft.official, inquiries.get(i), draft.judged);
        }
        if (secondOpinion != null) {
            secondOpinion.revise(open);
        }
    }

    @Override
    public void close() throws IOException {
        if (embeddings != null) {
            embeddings.close();
        }
    }
}
