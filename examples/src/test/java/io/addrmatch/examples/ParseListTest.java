package io.addrmatch.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ParseListTest {
    @Test
    void printsCodesAndMaskedForms() throws IOException {
        assertThat(Printed.by(() -> ParseList.main(new String[0])).lines())
                .containsExactly("330110005 杭州余航区五常街道文一西路", "440305007 广东深圳南山区粤海街道科苑路");
    }
}
