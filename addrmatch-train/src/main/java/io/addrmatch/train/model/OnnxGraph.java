package io.addrmatch.train.model;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes an ONNX file node by node. Each method returns the name of the value that it adds. */
public final class OnnxGraph {
    private static final int IR_VERSION = 8;
    private static final int OPSET = 17;

    /** ONNX Runtime's own operators, into which it fuses those of a transformer. */
    private static final String FUSED = "com.microsoft";

    private final ModelProto.Builder model = ModelProto.newBuilder()
            .setIrVersion(IR_VERSION)
            .setProducerName("addrmatch")
            .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET))
            .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain(FUSED).setVersion(1));
    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("model");
    private int values;

    public static AttributeProto attribute(String name, long value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.INT)
                .setI(value)
                .build();
    }

    public static AttributeProto attribute(String name, float value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.FLOAT)
                .setF(value)
                .build();
    }

    public static AttributeProto lastAxis() {
        return AttributeProto.newBuilder()
                .setName("axes")
                .setType(AttributeProto.AttributeType.INTS)
                .addInts(-1)
                .build();
    }

    /** Makes this graph, while it is empty, that of a model from elsewhere. Returns that model's outputs, which it drops. */
    public List<ValueInfoProto> adopt(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ModelProto other = ModelProto.parseFrom(in);
            model.clear().mergeFrom(other).clearGraph();
            graph.clear().mergeFrom(other.getGraph()).clearOutput();
            values = graph.getNodeCount() + graph.getInitializerCount();
            return other.getGraph().getOutputList();
        } catch (InvalidProtocolBufferException e) {
            throw new IOException(file + ": is cut short, or is not an ONNX file", e);
        }
    }

    public List<String> inputs() {
        return graph.getInputList().stream().map(ValueInfoProto::getName).toList();
    }

    /** Declares an input whose axes may have any length, and are known by these names. */
    public String input(String name, TensorProto.DataType type, String... axes) {
        graph.addInput(value(name, type, axes));
        return name;
    }

    public String floats(float[] data, long... shape) {
        ByteBuffer bytes = ByteBuffer.allocate(data.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(data);
        return constant(
                TensorProto.DataType.FLOAT, shape, tensor -> tensor.setRawData(UnsafeByteOperations.unsafeWrap(bytes)));
    }

    public String bytes(byte[] data, long... shape) {
        return constant(
                TensorProto.DataType.INT8, shape, tensor -> tensor.setRawData(UnsafeByteOperations.unsafeWrap(data)));
    }

    public String longs(long[] data, long... shape) {
        return constant(
                TensorProto.DataType.INT64, shape, tensor -> LongStream.of(data).forEach(tensor::addInt64Data));
    }

    public String node(String operator, List<String> inputs, AttributeProto... attributes) {
        return add("", operator, inputs, attributes);
    }

    /** Adds one of ONNX Runtime's fused operators. */
    public String fused(String operator, List<String> inputs, AttributeProto... attributes) {
        return add(FUSED, operator, inputs, attributes);
    }

    public String cast(String value, TensorProto.DataType type) {
        return node("Cast", List.of(value), attribute("to", type.getNumber()));
    }

    void metadata(String key, String value) {
        model.addMetadataProps(StringStringEntryProto.newBuilder().setKey(key).setValue(value));
    }

    /** Makes a matrix of floats the graph's output, and writes the file. */
    public void write(String value, String outputName, Path file) throws IOException {
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(value).addOutput(outputName));
        graph.addOutput(value(outputName, TensorProto.DataType.FLOAT, "rows", "columns"));
        try (OutputStream out = Files.newOutputStream(file)) {
            model.setGraph(graph).build().writeTo(out);
        }
    }

    private String add(String domain, String operator, List<String> inputs, AttributeProto... attributes) {
        String output = nextName();
        graph.addNode(NodeProto.newBuilder()
                .setDomain(domain)
                .setOpType(operator)
                .addAllInput(inputs)
                .addAllAttribute(List.of(attributes))
                .addOutput(output));
        return output;
    }

    private String nextName() {
        return "addrmatch." + values++;
    }

    private String constant(TensorProto.DataType type, long[] shape, Consumer<TensorProto.Builder> fill) {
        TensorProto.Builder tensor =
                TensorProto.newBuilder().setName(nextName()).setDataType(type.getNumber());
        LongStream.of(shape).forEach(tensor::addDims);
        fill.accept(tensor);
        graph.addInitializer(tensor);
        return tensor.getName();
    }

    private static ValueInfoProto value(String name, TensorProto.DataType type, String... axes) {
        TensorShapeProto.Builder shape = TensorShapeProto.newBuilder();
        Stream.of(axes)
                .forEach(axis ->
                        shape.addDim(TensorShapeProto.Dimension.newBuilder().setDimParam(axis)));
        TypeProto.Tensor.Builder tensor =
                TypeProto.Tensor.newBuilder().setElemType(type.getNumber()).setShape(shape);
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(tensor))
                .build();
    }
}
