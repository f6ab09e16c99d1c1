import sys


def aim(volley: int, slots: list[int], arena: list[str]) -> tuple[int, str]:
    # en: Your turn: return one of the slots that stand, and a path. Row 0 is nearest, and in
    # en: arena[y][x] ^ is your rocket, v the enemy's and X an explosion.
    # es: Te toca: devuelve una ranura en pie y una ruta. La fila 0 es la más cercana, y en
    # es: arena[y][x] ^ es un cohete tuyo, v uno del rival y X una explosión.
    return slots[volley % len(slots)], "0" * (len(arena) + 1)


def main() -> None:
    for line in sys.stdin:
        words = line.split()
        if words[0] == "volley":
            slots = [slot for slot in range(3) if words[2][slot] == "1"]
            print("fire", *aim(int(words[1]), slots, words[4].split("/")[::-1]), flush=True)
        else:
            print({"hello": "bot 1 Mine", "duel": "ready", "end": "done"}[words[0]], flush=True)


if __name__ == "__main__":
    main()
