/* Stands in for uv.exe, and for the powershell.exe that installs it. It prints how it was called. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    char self[MAX_PATH], path[MAX_PATH];
    GetModuleFileNameA(NULL, self, MAX_PATH);
    GetCurrentDirectoryA(MAX_PATH, path);
    const char *name = strrchr(self, '\\') + 1;
    printf("\ncalled|%s|%s", strrchr(path, '\\') + 1, name);
    for (int each = 1; each < count; each++) printf("|%s", arguments[each]);
    printf("\n");

    if (strcmp(name, "powershell.exe") == 0) {
        if (getenv("OFFLINE")) return 1;
        snprintf(path, MAX_PATH, "%s\\uv.exe", getenv("UV_INSTALL_DIR"));
        return !CopyFileA(self, path, TRUE);
    }
    return strcmp(arguments[count - 1], "--fail") == 0 ? 2 : 0;
}
