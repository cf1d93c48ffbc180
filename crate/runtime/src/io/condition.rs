//! The errors and end conditions of a statement, with Flang's `IOSTAT=` codes and messages.

use std::fmt::Display;

use crate::Stop;

#[derive(Clone, Debug)]
pub struct Condition {
    pub code: i32,
    pub message: String,
}

#[derive(Debug)]
pub enum Failure {
    /// The program may handle it.
    Condition(Box<Condition>),
    Stop(Box<Stop>),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<Box<Stop>> for Failure {
    fn from(stop: Box<Stop>) -> Self {
        Self::Stop(stop)
    }
}

macro_rules! codes {
    ($($Name:ident = $code:literal $message:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Code { $($Name = $code),* }

        impl Code {
            pub fn message(self) -> &'static str {
                match self { $(Self::$Name => $message),* }
            }
        }
    };
}

codes! {
    EndOfRecord = -2 "End of record during non-advancing input",
    EndOfFile = -1 "End of file during input",
    NoSuchFile = 2 "No such file or directory",
    FileExists = 17 "File exists",
    IsFolder = 21 "Is a directory",
    InternalUnit = 256 "INQUIRE on internal unit",
    Generic = 1001 "I/O error",
    RecordOverrun = 1002 "Excessive output to fixed-size record",
    RecordExhausted = 1003 "Excessive input from fixed-size record",
    InternalOverrun = 1004 "Internal write overran available records",
    Format = 1005 "Bad FORMAT",
    Keyword = 1006 "Bad keyword argument value",
    EndfileDirect = 1007 "ENDFILE on direct-access file",
    EndfileUnwritable = 1008 "ENDFILE on read-only file",

    ReadOnly = 1012 "Attempted output to read-only file",
    WriteOnly = 1013 "Attempted input from write-only file",
    BackspaceDirect = 1014 "BACKSPACE on non-sequential file",
    RewindDirect = 1016 "REWIND on non-sequential file",
    AfterEndfile = 1017 "WRITE after ENDFILE",
    NotFormatted = 1018 "Formatted I/O on unformatted file",
    NotUnformatted = 1019 "Unformatted I/O on formatted file",
    ListOnDirect = 1020 "List-directed or NAMELIST I/O on direct-access file",
    ChildNotFormatted = 1021 "Unformatted child I/O on formatted parent unit",
    ChildNotUnformatted = 1022 "Formatted child I/O on unformatted parent unit",
    ChildNotOutput = 1023 "Child input from output parent unit",
    ChildNotInput = 1024 "Child output to input parent unit",
    BadRecord = 1027 "Erroneous unformatted sequential file record structure",
    Utf8 = 1028 "UTF-8 decoding error",
    UnitOverflow = 1029 "UNIT number is out of range",
    BadReal = 1030 "Bad REAL input value",
    BadScale = 1031 "Bad REAL output scale factor (kP)",
    NotAsynchronous = 1032 "READ/WRITE(ASYNCHRONOUS='YES') on unit without OPEN(ASYNCHRONOUS='YES')",
    BadWaitUnit = 1033 "WAIT(UNIT=) for a bad or unconnected unit number",
    BitsOverflow = 1034 "B/O/Z input value overflows variable",
    IntegerOverflow = 1035 "Integer input value overflows variable",
    RealOverflow = 1036 "Real or complex input value overflows type",
    AlreadyConnected = 1037 "OPEN of file already connected to another unit",
    CannotReposition = 1038 "Attempt to reposition a unit which is connected to a file that can only be processed sequentially",
    BadWaitId = 1039 "WAIT(ID=nonzero) for an ID value that is not a pending operation",
    TooManyPending = 1040 "Too many asynchronous operations pending on unit",
    BadBackspaceUnit = 1041 "BACKSPACE on unconnected unit",
    BadUnit = 1042 "Negative unit number is not allowed",
    BadFlushUnit = 1043 "FLUSH attempted on a bad or unconnected unit number",
    BadOnChild = 1044 "Impermissible I/O statement on child I/O unit",
    BadNewUnit = 1045 "NEWUNIT= without FILE= or STATUS='SCRATCH'",
    BadSeparator = 1046 "List-directed input value has trailing unused characters",
    UnformattedWithoutUnit = 1047 "Defined unformatted I/O without an external unit",
}

impl Code {
    #[cold]
    pub fn saying(self, message: impl Display) -> Failure {
        Failure::Condition(Box::new(Condition { code: self as i32, message: message.to_string() }))
    }
}

impl From<Code> for Failure {
    #[cold]
    fn from(code: Code) -> Self {
        code.saying(code.message())
    }
}

/// Returns an error with its usual message, or with one formatted here.
macro_rules! fail {
    ($Code:ident) => {
        return Err($crate::io::condition::Code::$Code.into())
    };
    ($Code:ident, $($message:tt)*) => {
        return Err($crate::io::condition::Code::$Code.saying(format_args!($($message)*)))
    };
}
pub(super) use fail;

/// Which conditions the statement's specifiers catch.
#[derive(Clone, Copy, Default)]
pub struct Handlers {
    pub error: bool,
    pub end_of_file: bool,
    pub end_of_record: bool,
}

impl Handlers {
    pub const ALL: Self = Self { error: true, end_of_file: true, end_of_record: true };

    pub fn catch(self, condition: &Condition) -> bool {
        match condition.code {
            -1 => self.end_of_file,
            -2 => self.end_of_record,
            _ => self.error,
        }
    }
}
