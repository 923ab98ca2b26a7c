package io.addrmatch.index.store;

import io.addrmatch.core.text.Door;
import io.addrmatch.core.text.Tokens;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * A place in the form that queries are compared with, so that nothing about it is worked out at query time. It is
 * stored as little-endian {@code int}s, in the order of the components.
 *
 * @param name the name up to any bracket
 * @param spoken the name as it is abbreviated, or no tokens
 * @param branch the rest of the name
 * @param city the {@linkplain Divisions#key key} of the city that its own row gives
 * @param namesakes how many other places have this name
 */
public record PlaceProfile(
        Tokens name, Tokens spoken, Tokens branch, Tokens address, int city, int namesakes, List<Door> doors) {

    static PlaceProfile decode(BytesRef bytes) throws IOException {
        try {
            return read(bytes);
        } catch (BufferUnderflowException e) {
            throw new IOException("a place's stored tokens are malformed", e);
        }
    }

    private static PlaceProfile read(BytesRef bytes) {
        IntBuffer in = ByteBuffer.wrap(bytes.bytes, bytes.offset, bytes.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
        PlaceProfile profile = new PlaceProfile(
                Tokens.readFrom(in),
                Tokens.readFrom(in),
                Tokens.readFrom(in),
                Tokens.readFrom(in),
                in.get(),
                in.get(),
                new ArrayList<>(2));
        while (in.hasRemaining()) {
            profile.doors.add(Door.readFrom(in));
        }
        return profile;
    }

    BytesRef encode() {
        ByteBuffersDataOutput out = new ByteBuffersDataOutput();
        List.of(name, spoken, branch, address).forEach(tokens -> tokens.writeTo(out::writeInt));
        out.writeInt(city);
        out.writeInt(namesakes);
        doors.forEach(door -> door.writeTo(out::writeInt));
        return new BytesRef(out.toArrayCopy());
    }
}
