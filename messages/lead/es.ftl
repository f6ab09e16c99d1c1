language =
    .in_english = Spanish
    .names = spanish español espanol castellano

## Words that all parts share

list =
    .and = {$first} y {$last}
    .or = {$first} o {$last}
io_error = {$kind ->
    [NotFound] no existe
    [PermissionDenied] permiso denegado
    [AlreadyExists] ya existe
    [IsADirectory] es una carpeta
    [NotADirectory] una parte de la ruta no es una carpeta
    [ReadOnlyFilesystem] el disco es de solo lectura
    [StorageFull] el disco está lleno
    [InvalidFilename] el nombre no es válido o es demasiado largo
    [BrokenPipe] el otro programa cerró la conexión
   *[other] {$text}
    }

## The frame of a diagnostic

diagnostic =
    .error = error
    .warning = aviso
    .help = ayuda
computed_text = el texto
did_you_mean = ¿quisiste decir `{$word}`?
trace =
    .call = en {$name}, llamada desde {$place}
    .calls = en {$name}, llamada desde {$place} ({$count} veces)
    .hidden = … {$count} {$count ->
        [one] llamada
       *[other] llamadas
    } más
