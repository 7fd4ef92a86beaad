mod examples;
mod reading;
mod replay;
