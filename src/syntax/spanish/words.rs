//! The dictionary from Spanish to kata. Its Spanish is in lower case and has no accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::{Key, Message, key, message};

/// Each of kata's words, with the Spanish words and phrases for it. The likelier reading comes first.
pub struct Dictionary<T: 'static>(&'static [(T, &'static str)]);

impl<T: Copy> Dictionary<T> {
    /// What a word or a phrase may mean, however it is capitalised or accented.
    pub fn meanings(&self, spanish: &str) -> impl Iterator<Item = T> + use<T> {
        let plain = String::from_iter(spanish.nfd().filter(|&letter| !is_combining_mark(letter)));
        let plain = plain.to_lowercase();
        let entries = self.0.iter().filter(move |(_, all)| all.split(", ").any(|it| it == plain));
        entries.map(|&(meaning, _)| meaning)
    }

    pub fn meaning(&self, spanish: &str) -> Option<T> {
        self.meanings(spanish).next()
    }
}

/// The keywords that begin a statement.
pub const OPENERS: Dictionary<&str> = Dictionary(&[
    ("show", "mostrar, muestra, muestrame, ver, dibujar, dibuja"),
    ("print", "imprimir, imprime, escribir, escribe, mostrar, muestra, muestrame, decir"),
    ("let", "sea, definir, declarar, variable, constante"),
    ("fn", "funcion, procedimiento, subproceso, subalgoritmo, definir, definir funcion"),
    ("if", "si"),
    ("else", "sino, si no, de lo contrario, en otro caso, de otro modo"),
    ("while", "mientras, mientras que"),
    ("for", "para, para cada, por cada, for cada"),
    ("return", "devolver, devuelve, retornar, retorna, regresar, regresa"),
    ("break", "romper, salir, parar, interrumpir"),
    ("continue", "continuar"),
    ("import", "importar"),
    ("test", "prueba, probar"),
    ("expect", "esperar, espero, comprobar, verificar"),
    ("fail", "fallar"),
    ("place", "colocar, coloca, poner, pon, ubicar, situar, crear"),
    ("set", "establecer, fijar, configurar, poner, pon, crear, definir"),
    ("define", "definir"),
    ("step", "paso, avanzar, avanza, mover, mueve"),
    ("drive", "mover, mueve, conducir, manejar"),
    ("paint", "pintar, pinta"),
    ("clear", "limpiar, borrar, vaciar"),
    ("save", "guardar, guarda"),
    ("load", "cargar, carga"),
    ("watch", "animar, reproducir"),
    ("explain", "explicar, explica"),
    ("play", "jugar, juega"),
    ("fire", "disparar, dispara, lanzar, lanza"),
    ("duel", "duelo"),
]);

/// The keywords and the signs within a statement. Many are also likely names, as `y` and `turno` are.
pub const CONNECTIVES: Dictionary<&str> = Dictionary(&[
    ("{", "entonces, hacer"),
    ("and", "y"),
    ("or", "o"),
    ("not", "no"),
    ("in", "en, esta en, de, desde"),
    ("not in", "no esta en"),
    ("==", "es, es igual a, igual a"),
    ("!=", "es distinto de, distinto de, no es"),
    (">", "es mayor que, mayor que"),
    ("<", "es menor que, menor que"),
    ("%", "mod, modulo"),
    ("at", "en, a"),
    ("to", "hasta, a"),
    ("..=", "hasta, a"),
    ("by", "por"),
    ("from", "desde, desde la, de"),
    ("facing", "mirando, mirando a, mirando al, mirando hacia, mirando hacia el, hacia, hacia el"),
    ("times", "veces"),
    ("vs", "contra"),
    ("another", "otro, otra"),
    ("titled", "titulado, titulada, con titulo"),
    ("on", "en, cada, en cada"),
    ("enemy", "enemigo, enemiga"),
    ("language", "idioma, lenguaje"),
    ("notation", "notacion"),
    ("path", "ruta"),
    ("pieces", "piezas"),
    ("rule", "regla"),
    ("rules", "reglas"),
    ("seed", "semilla"),
    ("slot", "ranura"),
    ("turn", "turno"),
    ("volley", "tanda"),
]);

/// The words that stand where a variable could.
pub const VALUES: Dictionary<&str> = Dictionary(&[
    ("true", "verdadero, verdadera, cierto, cierta, verdad"),
    ("false", "falso, falsa"),
    ("empty", "vacio, vacia, nulo, nada, ninguno"),
    ("plateau", "meseta, la meseta, meseta de, una meseta de"),
    ("grid", "cuadricula, la cuadricula, cuadricula de, rejilla, grilla"),
    ("board", "tablero, el tablero"),
    ("ant", "hormiga, la hormiga, una hormiga"),
    ("ants", "hormigas"),
    ("rover", "el rover, un rover"),
    ("obstacle", "obstaculo, un obstaculo"),
    ("goal", "meta"),
    ("endless", "infinita, infinito, sin fin"),
    ("walled", "muros, con muros"),
    ("cliffs", "acantilados, con acantilados"),
    ("standard", "estandar"),
    ("contest", "concurso"),
]);

pub const FUNCTIONS: Dictionary<&str> = Dictionary(&[
    ("random", "aleatorio, azar"),
    ("input", "entrada"),
    ("int", "entero, convertiranumero"),
    ("str", "texto, cadena, convertiratexto"),
    ("min", "minimo"),
    ("max", "maximo"),
    ("sum", "suma, sumar"),
    ("tournament", "torneo"),
]);

/// Methods and fields.
pub const MEMBERS: Dictionary<&str> = Dictionary(&[
    ("len", "longitud, largo, tamano, cantidad"),
    ("push", "agregar, anadir"),
    ("insert", "insertar"),
    ("remove", "eliminar, quitar, borrar"),
    ("pop", "sacar"),
    ("first", "primero"),
    ("last", "ultimo"),
    ("contains", "contiene"),
    ("is_empty", "es_vacia, esta_vacia, vacia, es_vacio, esta_vacio, vacio"),
    ("index_of", "indice, indice_de, buscar"),
    ("count", "contar"),
    ("sort", "ordenar"),
    ("reverse", "invertir"),
    ("filter", "filtrar"),
    ("shuffle", "mezclar, barajar"),
    ("join", "unir, juntar"),
    ("split", "separar, dividir"),
    ("replace", "reemplazar"),
    ("upper", "mayusculas"),
    ("lower", "minusculas"),
    ("keys", "claves"),
    ("values", "valores"),
    ("position", "posicion"),
    ("heading", "orientacion, direccion, rumbo"),
    ("left", "izquierda"),
    ("right", "derecha"),
    ("lost", "perdido"),
    ("blocked", "bloqueado"),
    ("trail", "rastro, recorrido"),
    ("steps", "pasos"),
    ("highway", "autopista"),
    ("rows", "filas"),
    ("status", "estado"),
    ("moves", "jugadas, movimientos"),
    ("pieces", "piezas"),
    ("turn", "turno"),
    ("slots", "ranuras"),
    ("winner", "ganador"),
]);

/// The statements that kata has no one word for, and what to write in their place.
pub const ADVICE: Dictionary<Key> = Dictionary(&[
    (key!(spanish_advice.repeat), "repetir, repite, hacer"),
    (key!(spanish_advice.until), "hasta"),
    (key!(habit_advice.block), "entonces, inicio"),
    (
        key!(spanish_advice.end),
        "fin, finsi, finpara, finmientras, finfuncion, finsubproceso, finsegun",
    ),
    (key!(spanish_advice.heading), "algoritmo, proceso, programa, finalgoritmo, finproceso"),
    (key!(spanish_advice.read), "leer"),
    (key!(spanish_advice.array), "dimension, dimensionar"),
    (key!(spanish_advice.typed), "entero, cadena, logico, real, caracter"),
    (key!(spanish_advice.moving), "avanzar, avanza, girar, gira, girar_derecha, girar_izquierda"),
    (key!(habit_advice.switch), "segun"),
    (key!(habit_advice.range), "rango"),
]);

/// The statements, names and members that someone may be looking for under a Spanish word.
pub fn topics(spanish: &str) -> impl Iterator<Item = &'static str> {
    [OPENERS, FUNCTIONS, MEMBERS, VALUES].into_iter().flat_map(|words| words.meanings(spanish))
}

/// The keywords that a word may stand for at the start of a statement, before the word `next`.
pub fn openers(spanish: &str, next: &str) -> impl Iterator<Item = &'static str> + use<> {
    let subject = VALUES.meaning(next).unwrap_or(next);
    let is_world = matches!(subject, "plateau" | "grid" | "board" | "arena" | "picture");
    let takes_steps = matches!(subject, "ant" | "ants" | "arena");
    let may_print = OPENERS.meanings(spanish).any(|keyword| keyword == "print");
    OPENERS.meanings(spanish).filter(move |&keyword| match keyword {
        "show" => is_world || !may_print,
        "place" => !is_world,
        "step" => takes_steps,
        _ => true,
    })
}

/// How the statement that begins with a keyword is written.
pub fn form(keyword: &str) -> Message {
    match keyword {
        "print" => message!(spanish_form.print),
        "let" => message!(habit_advice.variable),
        "fn" => message!(habit_advice.function),
        "if" | "while" => message!(spanish_form.condition, keyword),
        "else" => message!(spanish_form.otherwise),
        "for" => message!(spanish_form.counting),
        "place" => message!(spanish_form.place),
        "show" => message!(spanish_form.show),
        "drive" => message!(spanish_advice.moving),
        "return" | "break" | "continue" => message!(write_this, code = keyword),
        topic => message!(see_help_topic, topic),
    }
}
