/* It is C and C++ alike. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int x, y, command;
    char heading;
    const char *headings = "NESW";
    if (scanf("%d %d", &x, &y) != 2) return 1;
    while (scanf("%d %d %c ", &x, &y, &heading) == 3) {
        int way = (int)(strchr(headings, heading) - headings);
        while ((command = getchar()) != '\n' && command != EOF) {
            if (command != 'M') way = (way + (command == 'R' ? 1 : 3)) % 4;
            else if (way % 2 == 0) y += 1 - way;
            else x += 2 - way;
        }
        printf("%d %d %c\n", x, y, headings[way]);
    }
    return 0;
}
