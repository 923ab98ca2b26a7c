package io.addrmatch.index;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.spi.ModelRuntime;
import org.junit.jupiter.api.Test;

class ServingClassPathTest {
    @Test
    void servingNeedsNoPyTorch() {
        assertThatThrownBy(() -> Class.forName("ai.djl.engine.Engine")).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void missingModelRuntimeNamesItsArtifact() {
        assertThatIllegalStateException()
                .isThrownBy(ModelRuntime::find)
                .withMessageContaining("io.addrmatch:addrmatch-onnx");
    }
}
