package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.Flag;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Preset;
import io.addrmatch.Status;
import io.addrmatch.batch.BatchSummary;
import io.addrmatch.batch.ParseBatch;
import io.addrmatch.batch.TableOutput;
import io.addrmatch.llm.LlmChooser;
import io.addrmatch.llm.StubServer;
import io.addrmatch.spi.CandidateChooser;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SecondOpinionTest {
    private static final String DOUBTFUL = "西湖区听澜花园3幢";

    private final List<CandidateChooser.Question> asked = new ArrayList<>();

    private ParsedAddress parse(
            String text, Preset preset, Function<CandidateChooser.Question, CandidateChooser.Answer> answer) {
        CandidateChooser chooser = questions -> {
            asked.addAll(questions);
            return questions.stream().map(answer).toList();
        };
        try (AddressParser parser =
                Samples.parser(ParseOptions.builder().preset(preset).chooser(chooser))) {
            return parser.parse(text);
        }
    }

    private static Function<CandidateChooser.Question, CandidateChooser.Answer> picking(String name) {
        return question -> new CandidateChooser.Chosen(question.candidates().stream()
                .map(CandidateChooser.Candidate::name)
                .toList()
                .indexOf(name));
    }

    @Test
    void pickGivesTheGraphsOwnRowAndSaysWhoChose() {
        ParsedAddress address = parse(DOUBTFUL, Preset.DEFAULT, picking("听澜花园二期"));

        assertThat(address.compound()).contains(Samples.compounds().get(1));
        assertThat(address.flags()).contains(Flag.LLM);
        assertThat(asked.get(0).candidates().get(0).divisions()).containsExactly("浙江省", "杭州市", "西湖区", "蒋村街道");
    }

    @Test
    void sureAddressIsSentOnlyByThePapersPresetAndAWildPickIsNoMatch() {
        assertThat(parse("西湖区枕溪雅居5栋", Preset.DEFAULT, picking("听澜花园二期")).flags())
                .doesNotContain(Flag.LLM);
        assertThat(asked).isEmpty();

        ParsedAddress wild = parse("西湖区枕溪雅居5栋", Preset.PAPER, picking("听澜花园二期"));

        assertThat(wild.compound()).contains(Samples.compounds().get(1));
        assertThat(wild.status()).isEqualTo(Status.AMBIGUOUS);
    }

    @Test
    void rejectionLeavesNoCompound() {
        ParsedAddress address = parse(DOUBTFUL, Preset.DEFAULT, question -> new CandidateChooser.None());

        assertThat(List.of(address.status(), address.compound())).containsExactly(Status.APPROXIMATE, Optional.empty());
        assertThat(address.code()).as("the rejected compounds give no township").isEqualTo("330106");
    }

    @Test
    void failingServerLeavesTheRankersAnswersAndIsCounted() throws IOException {
        try (StubServer server = new StubServer();
                LlmChooser llm = LlmChooser.connect(server.options().retries(0).build());
                AddressParser parser = Samples.parser(ParseOptions.builder().chooser(llm));
                AddressParser alone = Samples.parser(ParseOptions.builder())) {
            server.follow(exchange -> StubServer.send(exchange, 500, "broken"));

            BatchSummary summary = new ParseBatch(parser)
                    .run(List.of(DOUBTFUL, "枕溪雅居"), TableOutput.of(OutputStream.nullOutputStream()));

            assertThat(summary.byFlag()).containsEntry(Flag.LLM_FAILED, 1L);
            assertThat(parser.parse(DOUBTFUL).message()).contains("HTTP 500");
            assertThat(parser.parse(DOUBTFUL))
                    .usingRecursiveComparison()
                    .ignoringFields("flags", "message")
                    .isEqualTo(alone.parse(DOUBTFUL));
        }
    }
}
