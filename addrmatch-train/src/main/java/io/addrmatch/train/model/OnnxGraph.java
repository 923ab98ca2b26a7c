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
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Writes an ONNX file node by node. Each method returns the name of the value that it adds. */
final class OnnxGraph {
    private static final int IR_VERSION = 8;
    private static final int OPSET = 17;

    private final ModelProto.Builder model = ModelProto.newBuilder()
            .setIrVersion(IR_VERSION)
            .setProducerName("addrmatch")
            .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET));
    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("model");
    private int values;

    static AttributeProto attribute(String name, long value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.INT)
                .setI(value)
                .build();
    }

    static AttributeProto attribute(String name, float value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.FLOAT)
                .setF(value)
                .build();
    }

    /** Declares an input of any number of int64 values. */
    String longsInput(String name) {
        TensorShapeProto.Builder shape = TensorShapeProto.newBuilder()
                .addDim(TensorShapeProto.Dimension.newBuilder().setDimParam("n"));
        graph.addInput(value(name, TensorProto.DataType.INT64, shape));
        return name;
    }

    String floats(float[] data, long... shape) {
        ByteBuffer bytes = ByteBuffer.allocate(data.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(data);
        return constant(
                TensorProto.DataType.FLOAT, shape, tensor -> tensor.setRawData(UnsafeByteOperations.unsafeWrap(bytes)));
    }

    String longs(long[] data, long... shape) {
        return constant(
                TensorProto.DataType.INT64, shape, tensor -> LongStream.of(data).forEach(tensor::addInt64Data));
    }

    String node(String operator, List<String> inputs, AttributeProto... attributes) {
        String output = "v" + values++;
        graph.addNode(NodeProto.newBuilder()
                .setOpType(operator)
                .addAllInput(inputs)
                .addAllAttribute(List.of(attributes))
                .addOutput(output));
        return output;
    }

    void metadata(String key, String value) {
        model.addMetadataProps(StringStringEntryProto.newBuilder().setKey(key).setValue(value));
    }

    /** Makes a value of one row of floats the graph's output, and writes the file. */
    void write(String value, String outputName, int width, Path file) throws IOException {
        TensorShapeProto.Builder shape = TensorShapeProto.newBuilder()
                .addDim(TensorShapeProto.Dimension.newBuilder().setDimValue(1))
                .addDim(TensorShapeProto.Dimension.newBuilder().setDimValue(width));
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(value).addOutput(outputName));
        graph.addOutput(value(outputName, TensorProto.DataType.FLOAT, shape));
        try (OutputStream out = Files.newOutputStream(file)) {
            model.setGraph(graph).build().writeTo(out);
        }
    }

    private String constant(TensorProto.DataType type, long[] shape, Consumer<TensorProto.Builder> fill) {
        TensorProto.Builder tensor =
                TensorProto.newBuilder().setName("v" + values++).setDataType(type.getNumber());
        LongStream.of(shape).forEach(tensor::addDims);
        fill.accept(tensor);
        graph.addInitializer(tensor);
        return tensor.getName();
    }

    private static ValueInfoProto value(String name, TensorProto.DataType type, TensorShapeProto.Builder shape) {
        TypeProto.Tensor.Builder tensor =
                TypeProto.Tensor.newBuilder().setElemType(type.getNumber()).setShape(shape);
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(tensor))
                .build();
    }
}
