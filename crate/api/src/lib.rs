//! The questions that `firlab-driver` answers, and its answers, as plain data.
//!
//! The page, its worker and `--json` all use these types. This crate never depends on the
//! compiler, so the page can use it without linking one.

pub mod descriptor;
pub mod device;
pub mod follow;
pub mod gallery;
pub mod graph;
pub mod input;
pub mod language;
pub mod listing;
pub mod pipeline;
pub mod run;
pub mod runner;
pub mod sides;
pub mod temporaries;
pub mod timeline;
pub mod types;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A question, tied to the type of its answer.
pub trait Query: Into<Request> + Clone + PartialEq + 'static {
    type Answer: Serialize + DeserializeOwned + 'static;
}

macro_rules! queries {
    ($($module:ident :: $query:ident -> $answer:ty,)*) => {
        /// Any [`Query`], as it travels to the worker.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Request {
            $($query($module::$query),)*
        }
        $(
            impl Query for $module::$query {
                type Answer = $answer;
            }
            impl From<$module::$query> for Request {
                fn from(query: $module::$query) -> Self {
                    Self::$query(query)
                }
            }
        )*
    };
}

queries! {
    descriptor::DescribeBytes -> Result<descriptor::Description, descriptor::BytesError>,
    descriptor::DescribeSection -> Result<descriptor::Description, descriptor::SectionError>,
    descriptor::DescribeStep -> descriptor::StepDescriptors,
    descriptor::ListTypeCodes -> Vec<descriptor::TypeCodeRow>,
    device::InspectDevice -> Option<device::Device>,
    follow::Follow -> Option<follow::Lineage>,
    graph::DrawFlow -> graph::Flow,
    language::Complete -> language::Completions,
    language::Explain -> Vec<language::Explanation>,
    language::FindUses -> Option<language::Uses>,
    listing::ListFunctions -> Vec<listing::Function>,
    listing::ListRows -> listing::Rows,
    pipeline::ListPasses -> Vec<pipeline::Pass>,
    pipeline::ReadPipeline -> Result<pipeline::Pipeline, String>,
    pipeline::WritePipeline -> Result<String, String>,
    run::Go -> Option<run::Status>,
    run::Inspect -> run::Scope,
    run::Start -> run::Started,
    sides::ListSides -> sides::Sides,
    temporaries::ListTemporaries -> temporaries::Temporaries,
    timeline::Begin -> timeline::Timeline,
    timeline::Proceed -> Option<timeline::Timeline>,
    timeline::Open -> timeline::Timeline,
    timeline::PrintStep -> String,
    types::DescribeType -> types::StepTypes,
}
