//! Time, by a clock of the program's own: a step takes a nanosecond, and every run starts at the
//! same moment.

use std::time::Duration;

use time::UtcDateTime;

use crate::elements::set_text;
use crate::number::{Number, Numeric};
use crate::{Array, Machine, Ptr, Result, entries};

entries! { ENTRIES:
    "_FortranACpuTime" => |m: &mut dyn Machine| Ok(busy(m).as_secs_f64()),
    "_FortranASystemClockCount" => |m: &mut dyn Machine, kind| {
        let ticks = since_midnight(m).as_nanos() * rate(kind) as u128 / 1_000_000_000;
        Ok((ticks % (greatest(kind) as u128 + 1)) as i64)
    },
    "_FortranASystemClockCountRate" => |_: &mut dyn Machine, kind| Ok(rate(kind)),
    "_FortranASystemClockCountMax" => |_: &mut dyn Machine, kind| Ok(greatest(kind)),
    "_FortranADateAndTime" => date_and_time,
    "_FortranAEtime" => etime,
    "_FortranASecnds" => secnds, "secnds_" => secnds,
    "_FortranADsecnds" => dsecnds, "dsecnds_" => dsecnds,
    "_FortranAtime" => |m: &mut dyn Machine| Ok(now(m).unix_timestamp()),
    "_FortranASleep" => |m: &mut dyn Machine, seconds: i64| sleep(m, Duration::from_secs(seconds.max(0) as u64)),
    "fdate_" => fdate,
    "mclock_" => |m: &mut dyn Machine| Ok(busy(m).as_micros() as i32),
    "clock" => |m: &mut dyn Machine| Ok(busy(m).as_micros() as i64),
    "sleep" => |m: &mut dyn Machine, seconds: i32| sleep(m, Duration::from_secs((seconds as u32).into())),
    "usleep" => |m: &mut dyn Machine, micros: i32| sleep(m, Duration::from_micros((micros as u32).into())),
    "time" => |m: &mut dyn Machine, copy: Ptr| {
        let seconds = now(m).unix_timestamp();
        m.write_int(copy, if copy.is_null() { 0 } else { 8 }, seconds).map(|()| seconds)
    },
}

/// The start of 1 January 2025, in Unix time. A run starts at noon on that day.
const MIDNIGHT: Duration = Duration::from_secs(1_735_689_600);
const NOON: Duration = Duration::from_secs(12 * 3600);
const DAY: f64 = 24.0 * 3600.0;

fn busy(m: &dyn Machine) -> Duration {
    Duration::from_nanos(m.steps())
}

fn since_midnight(m: &mut dyn Machine) -> Duration {
    (NOON + busy(m)).saturating_add(m.state().slept)
}

fn now(m: &mut dyn Machine) -> UtcDateTime {
    let nanoseconds = MIDNIGHT.saturating_add(since_midnight(m)).as_nanos();
    UtcDateTime::from_unix_timestamp_nanos(nanoseconds as i128).unwrap_or(UtcDateTime::MAX)
}

fn sleep(m: &mut dyn Machine, time: Duration) -> Result<i32> {
    m.state().slept = m.state().slept.saturating_add(time);
    Ok(0)
}

fn rate(kind: i32) -> i64 {
    match kind {
        ..2 => 10,
        2..8 => 1000,
        _ => 1_000_000_000,
    }
}

fn greatest(kind: i32) -> i64 {
    i64::MAX >> (64 - 8 * kind.clamp(1, 8))
}

/// The address and the length of characters, which may be absent.
type Text = (Ptr, u64);

fn date_and_time(
    m: &mut dyn Machine,
    date: Text,
    time: Text,
    zone: Text,
    _: (Ptr, i32),
    values: Ptr,
) -> Result {
    let now = now(m);
    let (year, month, day) = (now.year(), u8::from(now.month()), now.day());
    let (hour, minute, second, milli) = now.as_hms_milli();
    let texts = [
        (date, format!("{year:04}{month:02}{day:02}")),
        (time, format!("{hour:02}{minute:02}{second:02}.{milli:03}")),
        (zone, "+0000".into()),
    ];
    for ((at, len), text) in texts.into_iter().filter(|((at, _), _)| !at.is_null()) {
        set_text(m, at, len, text.as_bytes())?;
    }
    let [month, day, hour, minute, second] = [month, day, hour, minute, second].map(i64::from);
    let numbers = [year.into(), month, day, 0, hour, minute, second, milli.into()];
    Array::optional_operand(m, values)?.map_or(Ok(()), |values| values.set_integers(m, &numbers))
}

fn fdate(m: &mut dyn Machine, at: Ptr, len: u64) -> Result {
    let now = now(m);
    let (weekday, month, (hour, minute, second)) = (now.weekday(), now.month(), now.as_hms());
    let text = format!(
        "{weekday:.3} {month:.3} {:2} {hour:02}:{minute:02}:{second:02} {}",
        now.day(),
        now.year()
    );
    set_text(m, at, len, if len < text.len() as u64 { b"" } else { text.as_bytes() }).map(drop)
}

/// All of the time is the user's, and none the system's.
fn etime(m: &mut dyn Machine, parts: Ptr, total: Ptr) -> Result {
    for at in [parts, total] {
        let Some(array) = Array::optional_operand(m, at)? else { continue };
        let mut bytes = Vec::new();
        for time in [busy(m).as_secs_f64(), 0.0] {
            time.encode(Numeric::of(&array), &mut bytes);
        }
        array.set_bytes(m, &bytes)?;
    }
    Ok(())
}

fn secnds(m: &mut dyn Machine, start: Ptr) -> Result<f32> {
    Ok((since_midnight(m).as_secs_f64() % DAY) as f32 - m.read_real::<f32>(start)?)
}

fn dsecnds(m: &mut dyn Machine, start: Ptr) -> Result<f64> {
    Ok(since_midnight(m).as_secs_f64() % DAY - m.read_real::<f64>(start)?)
}
