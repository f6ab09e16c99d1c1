## The playground: its frame

web_language_name = Español
web_language = Idioma
web_theme = Claro u oscuro
web_jobs = Secciones
web_play = Probar
web_learn = Aprender
web_grade = Calificar
web_fight = Competir
web_close = Cerrar
web_undo = Deshacer
web_loading = Cargando…
web_old_browser = Este navegador es demasiado antiguo para kata. Usa Chrome 123, Firefox 120, Safari 17.5 o una versión posterior.
web_cannot_start = kata no pudo iniciarse. Puede que esta página esté incompleta o que el navegador tenga WebAssembly desactivado.
web_crashed = kata se detuvo de forma inesperada. Tu texto está a salvo y puedes intentarlo de nuevo. ({$reason})

## The playground: running

web_your_code = Tu código
web_run = Ejecutar
web_stop = Detener
web_running = Ejecutando…
web_running_share = Ejecutando… {$percent} %
web_finished = Terminó en {$seconds} s
web_stopped = Detenido
web_ended_with_error = Terminó con un error
web_ended_with_failure = Falló una comprobación
web_preview_stopped = Detenido tras {$seconds} segundos. Ejecútalo tú para que llegue al final.
web_not_previewed = No se ejecutó porque la última vez no terminó.
web_keys = {$modifier}+Intro ejecuta · Esc, Tab sale del editor
web_results = Resultados
web_output = Salida
web_enlarge_output = Dar a la salida el espacio de la imagen
web_no_output = El script no imprimió nada.
web_output_cut = Solo se muestra el final.
web_download_output = Descargar toda la salida
web_test_passed = Superada: {$name}
web_error = Error:
web_warning = Aviso:
web_go_to_line = Ir a la línea {$line}
web_fix = Corregir
web_fix_with = Cambiar a «{$text}»
web_saved_files = Archivos que guardó el script
web_replay = Repetición
web_worlds = Mundos
web_world_plateau = Meseta
web_world_grid = Cuadrícula
web_world_board = Tablero
web_world_arena = Arena
web_prompt = Consola
web_prompt_entry = Entrada de la consola
web_prompt_about = Escribe una línea cada vez y pulsa Intro. La consola tiene sus propios nombres y mundos. :help muestra sus comandos.
web_prompt_adopt = Continuar desde el script
web_prompt_adopted = La consola tiene ahora los nombres y los mundos de {$name}.
web_prompt_not_adopted = {$name} no llega hasta el final, así que la consola empieza vacía.
web_examples = Ejemplos
web_examples_about = Cada ejemplo se abre como un archivo aparte. Tu trabajo sigue en Archivos.
web_welcome = kata es un pequeño lenguaje para cuatro retos clásicos: un rover en Marte, la hormiga de Langton, el jaque mate y Rocket Bots. Cambia el script de arriba y ejecútalo.
web_welcome_learn = Aprende paso a paso

## The playground: the editor

web_editor = Editor de código
web_format = Formatear
web_cannot_format = Corrige primero el error de la línea {$line}. Después se podrá formatear el script.
web_already_formatted = El script ya tiene formato.
web_text_too_long = Es demasiado largo: en el editor caben como máximo {$most} caracteres.
web_editor_completions = Sugerencias
web_editor_control_character = Carácter de control
web_editor_diagnostics = Errores y avisos
web_editor_no_diagnostics = No hay errores ni avisos
web_editor_selection_deleted = Selección borrada
web_editor_go_to_line = Ir a la línea
web_editor_go = Ir
web_editor_find = Buscar
web_editor_replace = Reemplazar
web_editor_replace_all = Reemplazar todo
web_editor_next = Siguiente
web_editor_previous = Anterior
web_editor_all = Todo
web_editor_match_case = Distinguir mayúsculas
web_editor_regexp = Expresión regular
web_editor_by_word = Palabras completas
web_editor_current_match = Coincidencia actual
web_editor_on_line = en la línea
web_editor_replaced_matches = Coincidencias reemplazadas: $
web_editor_replaced_match = Se reemplazó la coincidencia de la línea $

## The playground: files and links

web_files = Archivos
web_files_about = Tus archivos solo se guardan en este navegador, así que descarga los importantes. También puedes soltar archivos sobre la página: {$kinds}.
web_file_name = Nombre del archivo
web_new_file = Archivo nuevo
web_pick_files = Abrir desde este dispositivo…
web_download_file = Descargar {$name}
web_delete_file = Eliminar {$name}
web_deleted = Se eliminó {$name}
web_name_taken = Ya hay un archivo llamado `{$name}`.
web_name_new = nuevo
web_name_shared = compartido
web_name_example = ejemplo
web_drop_here = Suelta los archivos para abrirlos
web_file_added = Se añadió `{$name}`. Úsalo con `{$statement}`.
web_file_added_for_now = Se añadió `{$name}` hasta que cierres la página, porque es demasiado grande para guardarlo. Úsalo con `{$statement}`.
web_file_kind = `{$name}` no se puede abrir aquí. Se admiten: {$kinds}.
web_file_too_large = `{$name}` ocupa más de {$most} MiB.
web_file_unreadable = `{$name}` no se puede leer como texto.
web_kept = Este navegador guarda tu trabajo mientras escribes. Para descargarlo, pulsa Compartir.
web_not_kept = Este navegador no está guardando todos tus archivos: su almacenamiento está lleno o desactivado. Descarga tu trabajo antes de cerrar la página.
web_share = Compartir
web_share_about = El código va dentro de este enlace, tal como está ahora. No se sube nada.
web_share_from_disk = Esta página es un archivo de tu dispositivo, así que el enlace solo funciona donde ese archivo esté en el mismo lugar. Para los demás, descarga tu código y envíaselo.
web_share_long = Este enlace es largo y algunos programas de mensajería lo cortarán. Es más seguro enviar el archivo.
web_share_too_long = Es demasiado largo para un enlace. Descárgalo y envía el archivo.
web_link = Enlace
web_copy_link = Copiar enlace
web_copied = Copiado
web_copy_by_hand = El enlace está seleccionado: cópialo tú.
web_link_damaged = Este enlace parece dañado o cortado, así que puede faltar parte de su código.
web_link_newer = Este enlace se creó con una versión más reciente de kata y no se puede abrir aquí.
web_code_from_link = Este código viene de un enlace y no se ha ejecutado. Léelo antes de calificarlo.

## The playground: Learn

web_learn_title = Aprende resolviendo
web_learn_about = Cada curso tiene unos pocos ejercicios cortos que se corrigen solos. Si nunca has programado, empieza por el rover.
web_course_progress = {$passed} de {$count} resueltos
web_start = Empezar
web_continue = Continuar
web_all_courses = Todos los cursos
web_exercises = Ejercicios
web_step_passed = {$number}, resuelto
web_hint = Pista
web_show_solution = ¿Sigues sin verlo? Mira una solución
web_compare_solution = Ver otra solución
web_a_solution = Una solución
web_exercise_passed = ¡Resuelto!
web_not_yet = Todavía no
web_next_exercise = Siguiente ejercicio
web_start_again = Reiniciar
web_started_again = El ejercicio volvió a su estado inicial.

## The playground: Grade

web_grade_verb = Calificar
web_exam = Examen
web_written_in = Lenguaje
web_extent = Modo
web_step_at_a_time = Paso a paso
web_whole_exam = Examen completo
web_task = Enunciado
web_report = Informe
web_exam_steps = Qué comprueba el examen
web_options = Opciones
web_options_about = Si el informe menciona una opción o un comando entero, pégalo aquí.
web_python_needs_site = Python necesita el sitio web de kata: no cabe en este archivo único. Aquí funcionan JavaScript y kata.
web_loading_python = Cargando Python, que la primera vez tarda un poco…
web_grading = Calificando… ejecución {$runs}
web_no_report = Escribe o pega tu función y pulsa Calificar. kata busca la entrada más pequeña con la que falla.
web_not_graded = Sin calificar
web_exam_passed = Examen superado: {$right} de {$marked} pruebas correctas
web_tests_right = {$right} de {$marked} pruebas correctas
web_report_as_text = El informe como texto
web_download_report = Descargar el informe

## The playground: Fight

web_fight_verb = Competir
web_standings = Clasificación
web_rules = Reglas
web_bot = Bot
web_points = Puntos
web_score_against = Tu resultado
web_bot_place = {$rank ->
    [1] ¡{$name} gana, entre {$count} bots!
   *[other] {$name} queda en el puesto {$rank} de {$count}
}
web_no_bot = El script no declara ningún bot, así que solo jugaron los clásicos
web_forfeits = {$count ->
    [one] 1 descalificación
   *[other] {$count} descalificaciones
}
web_standings_about = Cada pareja jugó {$rounds} duelos, de 6 puntos cada uno. Elige un resultado para ver uno típico. ± es lo que la suerte puede sumar o restar.
web_watch_pairing = {$score}: ver {$own} contra {$rival}
web_first_bot = Primer bot
web_second_bot = Segundo bot
web_versus = contra
web_either_side = Cada bot ve la arena como si estuviera abajo.
web_no_duel = Pulsa primero Competir. Después podrás ver aquí cualquier duelo.
web_choose_two_bots = Elige dos bots distintos.

## The playground: help

web_help = Ayuda
web_search_help = Buscar en la ayuda
web_about = Todas las instrucciones, funciones y errores del lenguaje, con ejemplos para probar.
web_nothing_found = Nada coincide con «{$query}».
web_entries_found = {$count ->
    [one] 1 resultado
   *[other] {$count} resultados
}
web_try_it = Probarlo
web_keyboard = El teclado
web_key_run = Ejecutar
web_key_stop = Detener
web_key_complete = Sugerir nombres; Tab acepta uno
web_key_format = Formatear el script
web_key_problems = Ver los errores y sus correcciones
web_key_find = Buscar y reemplazar
web_key_help = Ayuda sobre la palabra del cursor
web_key_leave = Salir del editor
web_keys_on_mac = En un Mac, usa ⌘ en lugar de Ctrl, salvo con la barra espaciadora.
web_privacy = Todo se ejecuta en tu dispositivo. Nada de lo que escribes se envía a ningún sitio.
web_single_file = Descargar kata como un solo archivo, que funciona sin conexión
web_licences = Licencias del software incluido
