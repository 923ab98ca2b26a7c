package io.addrmatch.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.Compound;
import io.addrmatch.ParseLabel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphInputsTest {
    @TempDir
    Path folder;

    private TableFile file(String content) throws IOException {
        return TableFile.of(Files.writeString(folder.resolve("in.csv"), content));
    }

    @Test
    void compoundsAreNumberedAndTheirAliasesSplit() throws IOException {
        assertThat(GraphInputs.compounds(file("province,district,township,name,aliases,lng,lat\n甲省,乙区,丙镇,翠微苑,一|二,,\n")))
                .containsExactly(new Compound("1", "翠微苑", "甲省", "", "乙区", "丙镇", List.of("一", "二"), "", null));
    }

    @Test
    void labelNeedsOnlyATownshipAndOneWithNoAnswerIsLeftOut() throws IOException {
        assertThat(LabelFile.addresses(file("address,district,township\n某处,乙区,丙镇\n别处,,\n")))
                .containsExactly(new ParseLabel("某处", "", "乙区丙镇"));
    }

    @Test
    void badRowIsNamedByItsLine() {
        assertThatThrownBy(() -> GraphInputs.edits(file("action,code,name\n\nmove,11,某市\n")))
                .hasMessageContaining("row 3: the action");
        assertThatThrownBy(
                        () -> GraphInputs.compounds(file("id,province,district,township,name\n1,a,b,c,d\n1,a,b,c,e\n")))
                .hasMessageContaining("row 3: the id repeats");
    }
}
