## A report's verdicts and totals

verdict =
    .right = correcta
    .wrong_answer = respuesta incorrecta
    .no_answer = sin respuesta
    .crash = error de ejecución
    .time_out = tiempo agotado
    .too_much_output = demasiada salida
    .observed = observada
    .not_run = sin ejecutar
    .not_graded = sin calificar
sheet_outcome =
    .passed = superado
    .failed = no superado
    .observed = sin nota
    .not_graded = sin calificar
the_exam = {$name ->
    [exam] examen
    [examen] examen
   *[other] examen {$name}
    }
exam_title = {$name ->
    [exam] Examen
    [examen] Examen
   *[other] Examen {$name}
    }
exam_outcome =
    .marked = {$exam} {$outcome}: {$summary}
    .observed = {$exam} {$outcome}: {$summary}
with_seed = {$summary} (semilla {$seed})
sheet_progress = {$right} de {$marked} {$marked ->
    [one] prueba correcta
   *[other] pruebas correctas
    }
sheet_runs = {$runs} {$runs ->
    [one] ejecución
   *[other] ejecuciones
    }
sheet_summary =
    .marked = {$progress}, en {$runs}
    .unmarked = no se puntuó ninguna prueba, en {$runs}
sheet_mark =
    .beside = nota {$mark}
    .line = nota: {$mark}
    .sentence = Nota: {$mark}
solution_count = {$count} {$count ->
    [one] solución
   *[other] soluciones
    }
class_summary = {$passed} de {$graded} {$graded ->
    [one] solución
   *[other] soluciones
    } {$passed ->
    [one] superó
   *[other] superaron
    } el {$exam}{$others ->
    [0] {""}
    [one] , y 1 quedó sin calificar
   *[other] , y {$others} quedaron sin calificar
    }

## The lines of a report

graded_as = Se calificó con:
report_line =
    .note = observación: {$text}
    .warning = aviso: {$text}
failures_not_shown = {$count ->
    [one] Hay 1 fallo más, que no se muestra
   *[other] Hay {$count} fallos más, que no se muestran
    }. Añade `--next` para ir paso a paso, o `--test NOMBRE` para ver una prueba.
fact =
    .exception = excepción
    .problem = problema
    .input = entrada
    .given = recibió
    .expected = esperado
    .actual = obtenido
    .returned = devolvió
    .changed = modificó
    .printed = imprimió
    .stderr = stderr
    .ending = final
    .differs = difieren
    .hint = pista
    .replay = repetir
printed_nothing = (nada)
answers_differ = a partir del carácter {$column} de la línea {$line}:
lines_left_out = … {$count} líneas más
answer_unread = el examen no pudo leer la respuesta: {$why} ({$place})
run_ending =
    .exited = terminó con el código {$status}
    .raised = lanzó una excepción
    .killed = terminó a causa de {$how}
    .timed_out = se interrumpió al cabo de {$seconds} s
    .flooded = se interrumpió tras imprimir {$mebibytes} MiB
    .not_started = no se pudo iniciar: {$why}
run_ended = {$ending}
right_but =
    .ended = respondió bien a {$input}, pero después {$ending}
    .left_over = respondió bien a {$input}, pero además dio {$others}
    .more = {$count} más
remark_keeps_state = conserva estado de una llamada a otra, así que cada caso tuvo su propio proceso y hubo menos casos

## Why grading ended early

stop_heading =
    .early = Calificación interrumpida
    .not_graded = Sin calificar
stop_no_answer = no se encontró respuesta en ninguna de sus {$runs} primeras ejecuciones
stop_crash = sus {$runs} primeras ejecuciones terminaron con un error
stop_time_out = agotó el tiempo en sus {$runs} primeras ejecuciones
    .help = si solo es lenta, dale más tiempo con `--timeout SEGUNDOS`
stop_flood = imprimió demasiado en sus {$runs} primeras ejecuciones
    .help = debe dejar de pedir datos cuando se acaba la entrada
stop_object = no se puede leer ninguna respuesta en `{$object}`
    .help = termina la llamada con la propia respuesta, como en `…; [r.x, r.y, r.heading]`
stop_constant =
    .returned = devolvió lo mismo con todas las entradas
    .printed = imprimió lo mismo con todas las entradas
with_options =
    .passes_first = con `{$flags}` supera la primera prueba
    .passes = con `{$flags}` supera la prueba "{$test}"
    .answers = con `{$flags}` sí responde
what_a_call_sees = una llamada puede usar los nombres de la solución{$count ->
    [0] {" "}e `input`
   *[other] , `input` y estas variables: {$variables}
    }
grading_trouble = no es un fallo de la solución, así que queda sin calificar

## How a solution's answers are read

reading_note = su respuesta es {$rule}
reading_rule =
    .each = {$answer} {$origin}
    .labelled = {$answer} {$origin} después de `{$label}`
    .summary = el resumen {$origin} al final, con {$answer} por cada uno
    .trace = {$answer} de la serie {$origin}
    .but_for = {$rule}, sin contar {$constants}, que nunca {$count ->
        [one] cambia
       *[other] cambian
    }
    .with_codes = {$rule}, con {$codes} en lugar de N, E, S y W
reading_answer =
    .the = {$kind ->
       *[pose] la posición
        [status] el estado
        [matrix] la matriz
        [truth] el sí (mate) o el no (jaque)
    }
    .last = {$kind ->
       *[pose] la última posición
        [status] el último estado
        [matrix] la última matriz
        [truth] el último sí (mate) o no (jaque)
    }
    .any = {$kind ->
       *[pose] una posición
        [status] un estado
        [matrix] una matriz
        [truth] un sí (mate) o un no (jaque)
    }
reading_origin =
    .returned = que devuelve
    .printed = que imprime
    .changed = que deja en {$names}
    .matched = que coincide con `{$pattern}`

## The report as a page

report_page =
    .seed = Semilla {$seed}
    .hint = Pista:
    .notes = explicación
    .each_solution = Las soluciones, una por una
    .back = Volver a {$solution} en la tabla
    .commonest = {$count} soluciones comparten el fallo más común
    .groups = Según su fallo más pequeño
    .groups_explained = Las soluciones que fallan de la misma forma con la misma entrada aparecen juntas.
class_table =
    .solution = Solución
    .mark = Nota
    .remarks = Observaciones
    .right = Correctas
    .worth = Puntos
    .warned = correcta, con un aviso
    .observed_in = Observado en “{$test}”

## Errors in an exam

exam_has_no_tests = el examen no tiene pruebas
    .help = escribe una así: `test "nombre" {"{"} expect ask("entrada").trim() == "respuesta" {"}"}`
exam_lacks_test = el examen no tiene ninguna prueba "{$name}"
    .note = sus pruebas son
ask_in_setup = antes de las pruebas no se puntúa nada
    .help = usa `probe` aquí
learning_in_test = la forma de las respuestas se aprende una sola vez, antes de las pruebas
    .help = haz esta llamada en la función que se pasa a `before_tests`
no_reading_rule = no hay ninguna regla para leer las respuestas
    .help = llama a `learn_answers` en la función que se pasa a `before_tests`
no_reply_to_read = no hay ninguna respuesta que leer
    .help = llama antes a `ask` o a `probe`
bad_translation = no se puede leer la traducción del examen
    .alone = a este texto le falta la traducción debajo
    .third = falta una línea en blanco antes de esta
    .placeholder = la línea anterior no tiene `{$placeholder}`
    .help = escribe un texto del examen en una línea y su traducción en la siguiente, y después deja una línea en blanco

## `kata grade`

grading_progress = ejecución {$count} de {$solution}
watch_waiting = esperando cambios; Ctrl-C para salir
call_is_empty = escribe una llamada, como 'solve(input)'
report_file_ending = debe terminar en .html o .csv; para otros formatos usa `--format json > ARCHIVO`
not_a_solution =
    .file = `{$name}` no es una carpeta, así que no se califica
    .archive = `{$name}` no es una carpeta, así que no se califica; descomprime antes ese archivo
each_names_nothing = `--each` no nombra ninguna carpeta
    .help = pon cada solución en una carpeta y escribe `--each clase/*`
each_names_one = `{$name}` se califica como una sola solución; si contiene las de toda una clase, escribe `--each {$all}`
