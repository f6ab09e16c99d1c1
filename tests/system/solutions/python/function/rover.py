"""The original statement's function, in a file that also talks to its user when it is run."""

RUMBOS = "NESO"
PASOS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "O": (-1, 0)}

print("Hola, ¿cómo te llamas?")
nombre = input()


def girar(orientacion, comando):
    return RUMBOS[(RUMBOS.index(orientacion) + (1 if comando == "R" else -1)) % 4]


def mover(posicion, orientacion, comandos):
    x, y = posicion
    for comando in comandos:
        if comando == "M":
            x, y = x + PASOS[orientacion][0], y + PASOS[orientacion][1]
        else:
            orientacion = girar(orientacion, comando)
    print("Viaje terminado")
    return (x, y), orientacion


print(nombre, mover((0, 0), "N", "MMR"))
