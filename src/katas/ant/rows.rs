//! `grid.rows`, which a loop may read after every step.

use std::iter::repeat_n;

use super::refusal;
use crate::engines::ant::{Grid, MAX_ROWS_CELLS, Rect};
use crate::stdlib::worlds::cache_for;
use crate::vm::prelude::*;
use crate::vm::worlds::lists::items_mut;

/// If more than one cell in this many has changed, the rows are quicker to build than to update.
const REBUILD_SHARE: usize = 8;

pub fn rows(call: &Call) -> Result<Value> {
    let grid: &Grid = call.get(0)?;
    let size = grid.bounds().map(|bounds| bounds.size());
    let area = size.map_or(0, |size| size.width.saturating_mul(size.height));
    let Some(cache) = cache_for(call, area.into()).filter(|_| area <= MAX_ROWS_CELLS) else {
        return build(grid).map(Value::list);
    };
    let is_same =
        |old: &Grid| old.bounds() == grid.bounds() && grid.changes_since(old, 0).is_some();
    cache.read(("rows", 0), grid, is_same, |old, rows| {
        if let Some((before, now)) = old.bounds().zip(grid.bounds())
            && now.contains(before.min)
            && now.contains(before.max)
            && let Some(changes) = grid.changes_since(old, area as usize / REBUILD_SHARE)
        {
            grow(rows, before, now)?;
            for cell in changes {
                limits::use_fuel(1)?;
                let row = items_mut(&mut rows[(cell.y - now.min.y) as usize])?;
                row[(cell.x - now.min.x) as usize] = grid.colour(cell).into();
            }
        } else {
            rows.clear();
            *rows = build(grid)?;
        }
        Ok(())
    })
}

fn build(grid: &Grid) -> Result<Vec<Value>> {
    let list = |row: Vec<u8>| limits::reserve_list(row.len() as u128).map(|()| Value::list(row));
    grid.rows().map_err(refusal)?.into_iter().map(list).collect()
}

/// Surrounds the rows of one rectangle with white, to fill a larger one.
fn grow(rows: &mut Vec<Value>, before: Rect, now: Rect) -> Result<()> {
    let (left, top) = ((before.min.x - now.min.x) as usize, (before.min.y - now.min.y) as usize);
    let (width, height) = (now.size().width as usize, now.size().height as usize);
    limits::use_fuel(width * height - before.size().width as usize * rows.len())?;
    if now.size().width > before.size().width {
        for row in rows.iter_mut() {
            pad(items_mut(row)?, left, width, Value::Int(0));
        }
    }
    if height > rows.len() {
        pad(rows, top, height, Value::list(repeat_n(0i64, width)));
    }
    Ok(())
}

/// Puts that many fillers before the items, and after them as many as make up the length.
fn pad(items: &mut Vec<Value>, before: usize, length: usize, filler: Value) {
    items.splice(0..0, repeat_n(&filler, before).cloned());
    items.resize(length, filler);
}
