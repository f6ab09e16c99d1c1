## The playground in a browser

code_limit_output = En un navegador, una ejecución imprime como máximo 1 MiB y guarda como máximo 100 archivos, de 64 MiB en total.
browser_no_file = no hay ningún archivo `{$name}`
    .help = arrastra primero el archivo a esta página
browser_too_much_output = el script imprime más de {$megabytes} MiB
    .help = busca un bucle que no termine, o imprime menos
browser_too_much_saved = el script guarda más de {$files} archivos o de {$megabytes} MiB
    .help = guarda menos, o ejecútalo con el comando `kata`
browser_memory_help = busca una lista o un mundo que no deje de crecer
browser_too_deep = hay más de {$limit} llamadas anidadas a través de funciones predefinidas como `map`
    .note = ese es el límite en un navegador; el comando `kata` permite más
browser_stack_full = esto tiene demasiados niveles anidados para el navegador
browser_prompt_help =
    Escribe instrucciones, o una expresión para ver su valor. Una entrada que falla no cambia nada.
    `:help PALABRA` explica una palabra, `:undo` deshace la última entrada y `:reset` empieza de cero.
browser_no_bot = el script no declara ningún bot
    .help = escribe uno, como `bot Mio {"{"} on volley {"{"} fire "0" * 11 from slot 1 {"}"} {"}"}`
browser_other_rules = el script elige las reglas `{$rules}`, pero los clásicos juegan con las reglas `contest`
