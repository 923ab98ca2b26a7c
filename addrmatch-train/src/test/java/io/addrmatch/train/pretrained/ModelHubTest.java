package io.addrmatch.train.pretrained;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.addrmatch.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelHubTest {
    @TempDir
    Path folder;

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile boolean cutsShort;
    private HttpServer mirror;
    private ModelHub hub;

    @BeforeEach
    void startMirror() throws IOException {
        Path model = TinyBert.write(folder.resolve("served"), "听澜");
        mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/owner/tiny/resolve/main/", exchange -> {
            Path file = model.resolve(exchange.getRequestURI().getPath().replaceFirst(".*/main/", ""));
            requests.add(file.toString());
            byte[] bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[1];
            exchange.sendResponseHeaders(Files.exists(file) ? 200 : 404, bytes.length);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(bytes, 0, cutsShort ? Math.min(bytes.length, 5000) : bytes.length);
            }
        });
        mirror.start();
        hub = new ModelHub("http://127.0.0.1:" + mirror.getAddress().getPort(), folder.resolve("cache"));
    }

    @AfterEach
    void stopMirror() {
        mirror.stop(0);
    }

    @Test
    void nameIsDownloadedOnceAndWholeOrNotAtAll() throws IOException {
        cutsShort = true;
        assertThatThrownBy(() -> hub.find("owner/tiny", Progress.NONE)).hasMessageContaining("HF_ENDPOINT");
        assertThat(hub.cache()).isEmptyDirectory();

        cutsShort = false;
        Path first = hub.find("owner/tiny", Progress.NONE);
        requests.clear();

        assertThat(hub.find("owner/tiny", Progress.NONE)).isEqualTo(first);
        assertThat(first.resolve("model.safetensors"))
                .hasSameBinaryContentAs(folder.resolve("served/model.safetensors"));
        assertThat(requests).isEmpty();
    }

    @Test
    void folderOrASlipInItsPathNeedsNoNetwork() throws IOException {
        assertThat(hub.find(folder.resolve("served").toString(), Progress.NONE)).isEqualTo(folder.resolve("served"));
        assertThatThrownBy(() -> hub.find("src/tiny", Progress.NONE))
                .hasMessageContaining("neither a folder nor a name");
        assertThat(requests).isEmpty();
    }
}
