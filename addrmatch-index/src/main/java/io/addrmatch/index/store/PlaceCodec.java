package io.addrmatch.index.store;

import io.addrmatch.Location;
import io.addrmatch.Place;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * A row's texts as a result returns them: id, name, address, district and category, then the attributes' names and
 * values in turn, each a Lucene string.
 */
final class PlaceCodec {
    private PlaceCodec() {}

    static BytesRef encode(Place place) {
        ByteBuffersDataOutput out = new ByteBuffersDataOutput();
        List.of(place.id(), place.name(), place.address(), place.district(), place.category())
                .forEach(out::writeString);
        place.attributes().forEach((name, value) -> {
            out.writeString(name);
            out.writeString(value);
        });
        return new BytesRef(out.toArrayCopy());
    }

    static Place decode(BytesRef bytes, Location location) throws IOException {
        ByteArrayDataInput in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
        return new Place(
                in.readString(),
                in.readString(),
                in.readString(),
                in.readString(),
                in.readString(),
                location,
                attributes(in));
    }

    private static Map<String, String> attributes(ByteArrayDataInput in) throws IOException {
        Map<String, String> attributes = new LinkedHashMap<>();
        while (!in.eof()) {
            attributes.put(in.readString(), in.readString());
        }
        return attributes;
    }
}
