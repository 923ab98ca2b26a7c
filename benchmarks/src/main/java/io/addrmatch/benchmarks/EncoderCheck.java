package io.addrmatch.benchmarks;

import io.addrmatch.Device;
import io.addrmatch.Progress;
import io.addrmatch.core.parallel.OrderedWorkers;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.TextEncoder;
import io.addrmatch.train.model.Pretraining;
import io.addrmatch.train.pretrained.ModelFolder;
import io.addrmatch.train.pretrained.ModelHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.VectorUtil;

/**
 * Prints the texts a second of a pretrained model, tokenizing included, and how far its other forms are from fp32 on the CPU.
 * The arguments are the model, a table of texts, and {@code cpu} or {@code cuda}. It fails if a GPU's vectors differ.
 */
public final class EncoderCheck {
    private static final int TEXTS = 1500;
    private static final int WARM_UP = 100;
    private static final float SAME = 0.99999f;

    private final ModelFolder model;
    private final List<String> texts;
    private final Path folder;

    private EncoderCheck(ModelFolder model, List<String> texts, Path folder) {
        this.model = model;
        this.texts = texts;
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("usage: EncoderCheck MODEL TEXTS cpu|cuda");
        }
        Device device = Device.parse(args[2]);
        Round<String> given = new Round<>(Inputs.texts(args[1]));
        Path folder = Files.createTempDirectory("addrmatch");
        try {
            EncoderCheck check = new EncoderCheck(
                    new ModelFolder(ModelHub.fromEnvironment().find(args[0], Progress.NONE)),
                    Stream.generate(given::next).limit(TEXTS).toList(),
                    folder);
            List<float[]> exact = check.run(Device.CPU, false);
            List<float[]> other = check.run(device, device.gpu().isEmpty());
            double least = IntStream.range(0, TEXTS)
                    .mapToDouble(i -> VectorUtil.dotProduct(exact.get(i), other.get(i)))
                    .min()
                    .orElseThrow();
            System.out.printf(Locale.ROOT, "The least cosine between the two is %.6f%n", least);
            if (device.gpu().isPresent() && least < SAME) {
                throw new IllegalStateException("the GPU's vectors differ from the CPU's");
            }
        } finally {
            IOUtils.rm(folder);
        }
    }

    private List<float[]> run(Device device, boolean quantised) throws IOException {
        Pretraining pretrained = new Pretraining(model, new Pretraining.Options(0, 0, null, quantised, device));
        pretrained.copyTokenizer(folder);
        pretrained.encoder().write(folder.resolve("encoder.onnx"));
        // A GPU gets all the texts in one call. The cores each get chunks, as in a batch.
        try (TextEncoder encoder = ModelRuntime.find().openEncoder(folder.resolve("encoder.onnx"), device);
                OrderedWorkers workers = new OrderedWorkers(Runtime.getRuntime().availableProcessors())) {
            encoder.encode(texts.subList(0, WARM_UP));
            long start = System.nanoTime();
            List<float[]> vectors = device.gpu().isPresent()
                    ? encoder.encode(texts)
                    : workers.map(texts.stream(), encoder::encode).toList();
            System.out.printf(
                    Locale.ROOT,
                    "%s, %s: %.0f texts/s%n",
                    device,
                    quantised ? "int8" : "fp32",
                    TEXTS * 1e9 / (System.nanoTime() - start));
            return vectors;
        }
    }
}
