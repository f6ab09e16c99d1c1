package katarunner;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists a solution's classes, without initialising any. */
final class Outline {
    private Outline() {}

    static List<Class<?>> classesIn(Path folder, ClassLoader loader) throws IOException {
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".class")).sorted().toArray(Path[]::new)) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
                try {
                    Class<?> found = Class.forName(name.substring(0, name.lastIndexOf('.')), false, loader);
                    found.getDeclaredMethods();
                    if (found.getCanonicalName() != null) classes.add(found);
                } catch (ClassNotFoundException | LinkageError incomplete) {
                    // It needs a class that did not compile, which has been reported.
                }
            }
        }
        return classes;
    }

    static Map<String, Object> of(List<Class<?>> owners) {
        List<Object> functions = new ArrayList<>();
        List<Object> classes = new ArrayList<>();
        List<String> programs = new ArrayList<>();
        for (Class<?> owner : owners) {
            List<Object> methods = new ArrayList<>();
            List<String> supertypes = new ArrayList<>();
            for (Class<?> base = owner; owners.contains(base); base = base.getSuperclass()) {
                supertypes.add(base.getSimpleName());
                Arrays.stream(base.getInterfaces()).forEach(each -> supertypes.add(each.getSimpleName()));
                for (Method method : sorted(base.getDeclaredMethods())) {
                    if (!Modifier.isStatic(method.getModifiers())) methods.add(describe(method.getName(), method));
                    else if (method.getName().equals("main")) programs.add(base.getName());
                    else if (base == owner) functions.add(describe(owner.getSimpleName() + "." + method.getName(), method));
                }
            }
            boolean isConcrete = !owner.isEnum() && !Modifier.isAbstract(owner.getModifiers());
            Stream<? extends Executable> constructors = isConcrete ? sorted(owner.getDeclaredConstructors()).stream() : Stream.of();
            Stream<Field> constants = Arrays.stream(owner.getDeclaredFields()).filter(each -> Modifier.isStatic(each.getModifiers()));
            classes.add(Map.of(
                    "name", owner.getSimpleName(),
                    "constructors", constructors.map(Outline::parameters).toArray(),
                    "methods", methods,
                    "constants", constants.map(Field::getName).toArray(),
                    "supertypes", supertypes));
        }
        return Map.of("functions", functions, "classes", classes, "programs", programs);
    }

    /** Reflection gives members in no fixed order. */
    private static <T extends Executable> List<T> sorted(T[] members) {
        return Arrays.stream(members).filter(each -> !each.isSynthetic() && !Modifier.isPrivate(each.getModifiers()))
                .sorted(Comparator.comparing(Executable::toString)).collect(Collectors.toList());
    }

    private static Object describe(String name, Method method) {
        return Map.of("name", name, "parameters", parameters(method), "returns", simple(method.getGenericReturnType()),
                "internal", !Modifier.isPublic(method.getModifiers()));
    }

    private static Object parameters(Executable callable) {
        return Arrays.stream(callable.getParameters())
                .map(each -> Map.of("name", each.getName(), "type", simple(each.getParameterizedType()))).toArray();
    }

    private static String simple(java.lang.reflect.Type type) {
        return type.getTypeName().replaceAll("(?U)\\w+[.$]", "");
    }
}
