import sys


def judge(king: str, rook: str, bishop: str, knight: str) -> str:
    # en: Your turn: return "jaque mate" or "jaque". A square is written like "A1".
    # es: Te toca: devuelve "jaque mate" o "jaque". Una casilla se escribe como "A1".
    return ""


def solve(text: str) -> str:
    lines = text.strip().splitlines()
    return "\n".join(judge(*line.split()) for line in lines)


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
