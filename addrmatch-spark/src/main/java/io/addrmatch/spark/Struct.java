package io.addrmatch.spark;

import io.addrmatch.Flag;
import io.addrmatch.Location;
import io.addrmatch.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** How a result becomes a struct. What a result lacks is null. */
final class Struct<R> {
    /** Takes a field's value from a result. */
    @FunctionalInterface
    interface Getter<R> {
        @Nullable
        Object of(R result);
    }

    private record Member<R>(String name, DataType type, Getter<R> getter) {}

    private static final Map<Enum<?>, String> LABELS = new ConcurrentHashMap<>();

    private final List<Member<R>> members = new ArrayList<>();

    static String label(Enum<?> value) {
        return LABELS.computeIfAbsent(value, key -> key.name().toLowerCase(Locale.ROOT));
    }

    Struct<R> text(String name, Function<R, String> getter) {
        return add(name, DataTypes.StringType, result -> {
            String text = getter.apply(result);
            return text.isEmpty() ? null : text;
        });
    }

    Struct<R> number(String name, Getter<R> getter) {
        return add(name, DataTypes.DoubleType, getter);
    }

    Struct<R> point(Function<R, Optional<Location>> getter) {
        return number("lng", result -> getter.apply(result).map(Location::lng).orElse(null))
                .number("lat", result -> getter.apply(result).map(Location::lat).orElse(null));
    }

    Struct<R> place(Function<R, Optional<Place>> getter) {
        return point(result -> getter.apply(result).map(Place::location))
                .text("id", result -> getter.apply(result).map(Place::id).orElse(""))
                .text("name", result -> getter.apply(result).map(Place::name).orElse(""))
                .text(
                        "address",
                        result -> getter.apply(result).map(Place::address).orElse(""));
    }

    Struct<R> flags(Function<R, Set<Flag>> getter) {
        return array("flags", DataTypes.StringType, getter::apply, Struct::label);
    }

    <T> Struct<R> structs(String name, Struct<T> element, Function<R, Collection<T>> getter) {
        return array(name, element.type(), getter, element::row);
    }

    /** Returns a struct of the named fields only. */
    Struct<R> only(Set<String> names) {
        Struct<R> fewer = new Struct<>();
        members.stream().filter(member -> names.contains(member.name())).forEach(fewer.members::add);
        return fewer;
    }

    StructType type() {
        return DataTypes.createStructType(members.stream()
                .map(member -> DataTypes.createStructField(member.name(), member.type(), true))
                .toList());
    }

    Row row(R result) {
        @Nullable Object[] values = new Object[members.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = members.get(i).getter().of(result);
        }
        return RowFactory.create(values);
    }

    private <T> Struct<R> array(
            String name, DataType type, Function<R, Collection<T>> getter, Function<T, Object> convert) {
        return add(name, DataTypes.createArrayType(type, false), result -> {
            Collection<T> items = getter.apply(result);
            Object[] values = new Object[items.size()];
            int i = 0;
            for (T item : items) {
                values[i++] = convert.apply(item);
            }
            return values;
        });
    }

    private Struct<R> add(String name, DataType type, Getter<R> getter) {
        members.add(new Member<>(name, type, getter));
        return this;
    }
}
