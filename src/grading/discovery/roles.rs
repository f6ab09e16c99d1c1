//! What a parameter or a class stands for, by the words of its name in English, Spanish or Portuguese.

use unicode_normalization::UnicodeNormalization;

use super::task::Kata;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// How a number gives a surface's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    CellCount,
    LastCell,
    Unsaid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Coordinate(Axis),
    /// A cell, perhaps with a heading.
    Position,
    Heading,
    Commands,
    Extent(Axis, Measure),
    Surface(Measure),
    /// The surface's first cell, or one of its coordinates.
    Origin,
    Obstacles,
    Rover,
    /// A rover's name or number, which changes no answer.
    Label,
    Input,
    /// A list that starts empty, such as the cells that other rovers hold.
    Empty,
    /// A variable that is passed as it is.
    Variable(&'static str),
}

const OBSTACLES: &str = "obstacle obstacles obstaculo obstaculos rock rocks blocked";
const SURFACE: &str = "plateau grid grd planet mars map world surface terrain board field area land zone \
    meseta mapa planeta tablero terreno superficie mundo planalto malha matrix matriz cuadricula grilla";
const LAST: &str = "max maximum upper top corner";
const LIMIT: &str = "limit limits limite bound bounds boundary boundaries edge border";
const SIZE: &str = "size dimension dimensions dim tamano tamanho";
const WIDTH: &str = "width horizontal ancho largura cols columns columnas";
const HEIGHT: &str = "height vertical alto altura rows filas";
const ORIGIN: &str = "min minimum lower bottom";
const COMMANDS: &str = "command commands cmd cmds instruction instructions instr inst moves movement \
    movements orders order ordenes comando comandos instruccion instrucciones instrucoes movimientos \
    movimentos sequence secuencia route path ruta actions action directions program controls";
const HEADING: &str = "heading direction dir drn facing face orientation orient bearing cardinal compass \
    orientacion direccion direcao orientacao rumbo sentido";
const POSITION: &str = "position pos location loc coordinate coordinates coord coords point start \
    landing pose vector posicion posicao coordenada coordenadas punto ubicacion inicio";
const INPUT: &str =
    "input inputs text data lines content contents entrada texto datos lineas mission";
const ROVER: &str = "rover robot vehicle sonda vehiculo state ant hormiga";
const EMPTY: &str = "occupied others rovers robots history log trail visited scents";
const LABEL: &str = "name id nombre";
const VARIABLES: [(Kata, &str, &str); 6] = [
    (Kata::Martian, "robots", "robots rovers"),
    (
        Kata::Ant,
        "steps",
        "steps step iterations moves turns times count pasos iteraciones movimientos",
    ),
    (Kata::Chess, "king", "king rey rei"),
    (Kata::Chess, "rook", "rook tower castle torre"),
    (Kata::Chess, "bishop", "bishop alfil bispo"),
    (Kata::Chess, "knight", "knight horse caballo cavalo"),
];

/// A name's words, in lower case and without accents: `maxX`, `max_x` and `maxx` give the same.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Words {
        let mut spaced = String::new();
        let letters: Vec<char> = name.nfd().filter(char::is_ascii).collect();
        for (at, letter) in letters.iter().enumerate() {
            let follows_lower = at > 0 && letters[at - 1].is_lowercase();
            let precedes_lower = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
            if letter.is_uppercase() && (follows_lower || precedes_lower) {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        }
        Words(spaced.split_whitespace().flat_map(apart_from_axis).map(String::from).collect())
    }

    /// Whether one of the words is among those of `list`, which has spaces between them.
    pub fn any(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_among(word, list))
    }

    pub fn all(&self, list: &str) -> bool {
        self.0.iter().all(|word| is_among(word, list))
    }

    pub fn starts_with(&self, list: &str) -> bool {
        self.0.first().is_some_and(|word| is_among(word, list))
    }

    pub fn is_same_as(&self, other: &Words) -> bool {
        self.0 == other.0
    }

    /// Whether the name is that of one command, and not of several.
    pub fn is_one_command(&self) -> bool {
        let singular =
            "command cmd instruction move movement order action comando instruccion c char letter";
        self.0.last().is_some_and(|last| is_among(last, singular))
    }

    pub fn role(&self, kata: Kata) -> Option<Role> {
        if let Some((_, name, _)) =
            VARIABLES.iter().find(|(own, _, list)| *own == kata && self.any(list))
        {
            return Some(Role::Variable(name));
        }
        let is_ant = kata == Kata::Ant;
        if is_ant && !self.0.is_empty() && self.all("n max num number") {
            return Some(Role::Variable("steps"));
        }
        let axis = match () {
            () if self.any("x") || is_ant && self.any("c col column columna") => Some(Axis::X),
            () if self.any("y") || is_ant && self.any("r row fila") => Some(Axis::Y),
            () => None,
        };
        let is_surface = self.0.last().is_some_and(|last| is_among(last, SURFACE))
            || self.any(SURFACE) && !self.any(ROVER);
        let measure = match () {
            () if self.any(LAST) => Some(Measure::LastCell),
            () if self.any(SIZE) => Some(Measure::CellCount),
            () if self.any(LIMIT) || is_surface => Some(Measure::Unsaid),
            () => None,
        };
        Some(match (axis, measure) {
            _ if self.any(OBSTACLES) && axis.is_none() => Role::Obstacles,
            _ if self.0.last().is_some_and(|last| is_among(last, EMPTY)) => Role::Empty,
            _ if self.any(ORIGIN) => Role::Origin,
            _ if self.any(WIDTH) => Role::Extent(Axis::X, Measure::CellCount),
            _ if self.any(HEIGHT) => Role::Extent(Axis::Y, Measure::CellCount),
            (Some(axis), Some(measure)) => Role::Extent(axis, measure),
            (Some(axis), None) => Role::Coordinate(axis),
            (None, Some(measure)) => Role::Surface(measure),
            (None, None) => return self.plain_role(),
        })
    }

    fn plain_role(&self) -> Option<Role> {
        if self.any("compass cardinal") && self.any("point punto ponto") {
            return Some(Role::Heading);
        }
        let telling =
            [(COMMANDS, Role::Commands), (HEADING, Role::Heading), (POSITION, Role::Position)];
        let last = self
            .0
            .iter()
            .rev()
            .find_map(|word| telling.iter().find(|(list, _)| is_among(word, list)));
        let vague = [
            (LABEL, Role::Label),
            (INPUT, Role::Input),
            (ROVER, Role::Rover),
            ("d", Role::Heading),
        ];
        last.or_else(|| vague.iter().find(|(list, _)| self.any(list))).map(|(_, role)| *role)
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// `posx` and `xmax` as two words.
fn apart_from_axis(word: &str) -> Vec<&str> {
    let is_known = |rest: &str| {
        [POSITION, LAST, LIMIT, SIZE, ORIGIN, "init coor cord axis val"]
            .iter()
            .any(|list| is_among(rest, list))
    };
    let ((first, tail), (head, last)) = (word.split_at(1), word.split_at(word.len() - 1));
    match () {
        () if is_among(first, "x y")
            && tail.len() > 1
            && !is_among(word, "year years yes yaw yield") =>
        {
            vec![first, tail]
        }
        () if is_among(last, "x y") && is_known(head) => vec![head, last],
        () => vec![word],
    }
}

/// The letter of the heading that a constant or a class is named after: `NORTH`, `oeste`, `NState`.
pub fn heading_named(name: &str) -> Option<&'static str> {
    let headings = [
        ("N", "n north norte"),
        ("E", "e east este leste"),
        ("S", "s south sur sul"),
        ("W", "w o west oeste"),
    ];
    let words = Words::of(name);
    let mut found = headings.into_iter().filter(|(_, list)| words.any(list));
    found.next().filter(|_| found.next().is_none()).map(|(letter, _)| letter)
}

/// The letters of the command that a constant or a method is named after: `TURN_LEFT`, `moveForward`.
pub fn command_named(name: &str) -> &'static [&'static str] {
    let words = Words::of(name);
    let fillers = "turn rotate spin go step to command girar gira virar";
    let is =
        |list: &str, more: &str| words.any(list) && words.all(&format!("{list} {fillers} {more}"));
    match () {
        () if is("l left izquierda esquerda", "move") => &["L"],
        () if is("r right derecha direita", "move") => &["R"],
        () if is("b back backward backwards retroceder", "move") => &["B"],
        () if is("m f move forward forwards foward advance avanzar mover", "") => &["M", "F"],
        () => &[],
    }
}
