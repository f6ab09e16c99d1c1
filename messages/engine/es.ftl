## The playground in a browser

code_limit_output = En un navegador, una ejecución imprime como máximo 1 MiB y guarda como máximo 100 archivos, de 64 MiB en total.
browser_diagnostics = Diagnósticos
browser_no_file = no hay ningún archivo `{$name}`
    .help = arrastra primero el archivo a esta página
browser_text_too_big = `{$name}` ocupa más de 16 MiB
    .help = un script o una entrada ocupa como máximo 16 MiB, así que divídelo
browser_too_much_output = el script imprime más de {$megabytes} MiB
    .help = busca un bucle que no termine, o imprime menos
browser_too_much_saved = el script guarda más de {$files} archivos o de {$megabytes} MiB
    .help = guarda menos, o ejecútalo con el comando `kata`
browser_memory_help = busca una lista o un mundo que no deje de crecer
browser_too_deep = hay más de {$limit} llamadas anidadas a través de funciones predefinidas como `map`
    .label = una llamada de más
    .note = ese es el límite en un navegador; el comando `kata` permite más
    .help = comprueba que la recursión tiene un caso que la termina, o escríbela como un bucle
browser_stack_full = esto tiene demasiados niveles anidados para el navegador
browser_prompt_help =
    Escribe instrucciones, o una expresión para ver su valor. Una entrada que falla no cambia nada.
    `:help PALABRA` explica una palabra, `:undo` deshace la última entrada y `:reset` empieza de cero.
browser_nothing_to_undo = No hay nada que deshacer.
browser_unknown_command = no existe el comando `:{$name}`
    .help = `:help` muestra los que hay
browser_no_bot = el script no declara ningún bot
    .help = escribe uno, como `bot Mio {"{"} on volley {"{"} fire "0" * 11 from slot 1 {"}"} {"}"}`
browser_other_rules = el script elige las reglas `{$rules}`, pero los clásicos juegan con las reglas `contest`
