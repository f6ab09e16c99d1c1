package katarunner;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Reads the JSON that kata writes, which has no spaces, and writes any object as JSON. */
final class Json {
    /** A reply's own two levels, and six of a value. */
    private static final int MAX_DEPTH = 8;

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object read(String text) {
        return new Json(text).value();
    }

    private Object value() {
        if (takes('"')) return string();
        if (takes('[')) {
            List<Object> items = new ArrayList<>();
            for (; !takes(']'); takes(',')) items.add(value());
            return items;
        }
        if (takes('{')) {
            Map<Object, Object> fields = new LinkedHashMap<>();
            for (; !takes('}'); takes(',')) {
                Object key = value();
                takes(':');
                fields.put(key, value());
            }
            return fields;
        }
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        if (!word.matches("-?\\d+")) return Double.valueOf(word);
        long number = Long.parseLong(word);
        return number == (int) number ? (Object) (int) number : (Object) number;
    }

    private boolean takes(char letter) {
        boolean isNext = text.charAt(at) == letter;
        if (isNext) at++;
        return isNext;
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        while (!takes('"')) {
            if (!takes('\\')) letters.append(text.charAt(at++));
            else if (takes('u')) letters.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
            else letters.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
        }
        return letters.toString();
    }

    static String write(Object value) {
        return write(value, new ArrayList<>());
    }

    /** {@code within} has the objects that the value is a part of. */
    private static String write(Object value, List<Object> within) {
        if (value instanceof Optional) return write(((Optional<?>) value).orElse(null), within);
        if (value instanceof Enum) return quoted(((Enum<?>) value).name());
        if (value instanceof CharSequence || value instanceof Character) return quoted(value.toString());
        if (value instanceof Number && !Double.isFinite(((Number) value).doubleValue())) return quoted(value.toString());
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (within.size() >= MAX_DEPTH || within.stream().anyMatch(outer -> outer == value)) return "null";
        within.add(value);
        List<?> items = items(value);
        StringJoiner parts = items == null ? new StringJoiner(",", "{", "}") : new StringJoiner(",", "[", "]");
        if (items != null) items.forEach(item -> parts.add(write(item, within)));
        else fields(value).forEach((key, item) -> parts.add(quoted(String.valueOf(key)) + ":" + write(item, within)));
        within.remove(within.size() - 1);
        return parts.toString();
    }

    private static List<?> items(Object value) {
        List<Object> items = new ArrayList<>();
        if (value instanceof java.util.Collection) {
            items.addAll((java.util.Collection<?>) value);
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) items.add(Array.get(value, index));
        } else {
            return null;
        }
        return items;
    }

    private static Map<?, ?> fields(Object value) {
        if (value instanceof Map) return (Map<?, ?>) value;
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("$class", value.getClass().getSimpleName()));
        try {
            for (Class<?> owner = value.getClass(); owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    boolean isState = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
                    if (isState && field.trySetAccessible()) fields.putIfAbsent(field.getName(), field.get(value));
                }
            }
            Class<?> writer = value.getClass().getMethod("toString").getDeclaringClass();
            if (writer != Object.class) fields.put("$text", value.toString());
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError broken) {
            // A broken `toString` is not the call's fault, and the fields say as much.
        }
        return fields;
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') quoted.append(String.format("\\u%04x", (int) letter));
            else quoted.append(letter);
        }
        return quoted.append('"').toString();
    }
}
