package io.addrmatch.kg;

import io.addrmatch.AddressParser;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Query;
import io.addrmatch.core.parallel.Gate;
import io.addrmatch.core.parallel.OrderedWorkers;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the stages of parsing for any number of threads. */
final class GraphParser implements AddressParser {
    /** The divisions, and the home area of the texts that have none of their own. */
    record Ground(DivisionGraph graph, Resolver resolver, int home) {}

    private final Ground ground;
    private final Overrides overrides;
    private final @Nullable BuiltGraph built;
    private final Assembler assembler;
    private final Map<String, String> versions;
    private final OrderedWorkers workers;
    private final Gate gate;

    /** Takes over the built graph, if there is one. */
    GraphParser(
            Ground ground,
            Overrides overrides,
            Assembler assembler,
            @Nullable BuiltGraph built,
            Map<String, String> versions,
            int threads) {
        this.ground = ground;
        this.overrides = overrides;
        this.assembler = assembler;
        this.built = built;
        this.versions = Collections.unmodifiableMap(versions);
        this.workers = new OrderedWorkers(threads);
        this.gate = new Gate("parser", built == null ? () -> {} : built);
    }

    @Override
    public ParsedAddress parse(ParseQuery query) {
        return gate.pass(() -> run(List.of(query))).get(0);
    }

    @Override
    public Stream<ParsedAddress> parseAll(Stream<ParseQuery> queries) {
        return workers.map(queries, chunk -> gate.pass(() -> run(chunk)));
    }

    private List<ParsedAddress> run(List<ParseQuery> queries) {
        List<Draft> drafts = new ArrayList<>(queries.size());
        List<@Nullable ParsedAddress> refusals = new ArrayList<>(queries.size());
        for (ParseQuery query : queries) {
            refusals.add(resolve(query, drafts));
        }
        if (built != null) {
            built.refine(drafts);
        }
        List<ParsedAddress> results = new ArrayList<>(queries.size());
        int next = 0;
        for (ParsedAddress refusal : refusals) {
            results.add(refusal != null ? refusal : assemble(drafts.get(next++)));
        }
        return results;
    }

    /** Adds a query's draft, or returns why it has none. */
    private @Nullable ParsedAddress resolve(ParseQuery query, List<Draft> drafts) {
        if (query.text().length() > Query.MAX_LENGTH) {
            return ParsedAddress.invalid(query.text(), "the text is longer than " + Query.MAX_LENGTH + " characters");
        }
        int near = query.near().isBlank()
                ? ground.home()
                : ground.resolver().division(query.near().strip(), ground.home());
        if (near == DivisionGraph.COUNTRY && !query.near().isBlank()) {
            return ParsedAddress.invalid(query.text(), "the home area is not one known division");
        }
        Resolved resolved = Resolved.of(query.text(), near, ground.resolver());
        if (resolved.located().tokens().isEmpty()) {
            return ParsedAddress.invalid(query.text(), "the text is empty, or has no letters or digits");
        }
        Choice confirmed = overrides.find(resolved);
        drafts.add(
                new Draft(resolved, confirmed != null ? confirmed : Choice.of(resolved.resolution(), ground.graph())));
        return null;
    }

    private ParsedAddress assemble(Draft draft) {
        return assembler.assemble(draft.resolved, draft.choice);
    }

    @Override
    public int dataYear() {
        return ground.graph().year();
    }

    @Override
    public Map<String, String> versions() {
        return versions;
    }

    @Override
    public void close() {
        try (workers) {
            gate.close();
        }
    }
}
