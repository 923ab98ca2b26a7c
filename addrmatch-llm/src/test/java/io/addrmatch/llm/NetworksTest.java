package io.addrmatch.llm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworksTest {
    /** The addresses are only classified. Nothing is sent to any. */
    @ParameterizedTest
    @CsvSource({
        "127.0.0.1,true",
        "::1,true",
        "10.1.2.3,true",
        "172.16.0.1,true",
        "192.168.1.1,true",
        "fd12::1,true",
        "::ffff:10.0.0.1,true",
        "172.32.0.1,false",
        "192.0.2.1,false",
        "169.254.0.1,false",
        "0.0.0.0,false",
        "2001:db8::1,false",
        "::ffff:192.0.2.1,false"
    })
    void onlyLoopbackAndPrivateRangesArePrivate(String literal, boolean expected) throws IOException {
        assertThat(Networks.isPrivate(InetAddress.getAllByName(literal)[0])).isEqualTo(expected);
    }

    @Test
    void onePublicAddressAmongAHostsRefusesIt() throws IOException {
        List<InetAddress> addresses =
                List.of(InetAddress.getLoopbackAddress(), InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, 1}));

        assertThatThrownBy(() -> Networks.requirePrivate("llm.example", addresses))
                .hasMessageContaining("--llm-allow-public");
    }
}
