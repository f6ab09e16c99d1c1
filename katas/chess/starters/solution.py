import sys


def is_mate(king: str, rook: str, bishop: str, knight: str) -> bool:
    # en: Your turn: say whether the king has no way out. A square is written like "A1".
    # es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
    return False


def solve(text: str) -> str:
    lines = text.strip().splitlines()
    return "\n".join("jaque mate" if is_mate(*line.split()) else "jaque" for line in lines)


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
