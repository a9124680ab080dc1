x-aws: &aws
  when: {program: aws}
  hint: Install the AWS CLI, and run `aws configure`.
  as_tool: confirm
x-account: &account
  profile: &profile {format: word, flag: --profile, description: The profile}
  region: {format: word, flag: --region, description: The region}
x-bucket: &bucket
  format: word
  required: true
  pattern: '^(?:s3://)?(?P<path>\w[\w.-]*(?:/.*)?|arn:.+)$'
  expects: a bucket, or bucket/key
  description: The bucket, or a path in it
x-recursive: &recursive {type: boolean, flag: --recursive, description: With everything under it}
x-instances: &instances {type: "list[string]", format: word, required: true, pattern: '^i-\w+$', expects: an id such as i-0abc12, description: The instances' ids}

capabilities:
  aws.identity:
    <<: *aws
    description: Show which AWS account and user the credentials belong to
    examples: [which aws account am I in, aws sts get-caller-identity, who am I on aws, 当前是哪个 AWS 账号]
    effect: safe
    parameters: {profile: *profile}
    scripts:
      - aws sts get-caller-identity {{profile}}

  aws.profiles:
    <<: *aws
    description: List the configured AWS profiles
    examples: [list my aws profiles, aws configure list-profiles, which aws profiles are set up, 列出 AWS 配置]
    effect: safe
    scripts:
      - aws configure list-profiles

  aws.login:
    <<: *aws
    description: Sign in to AWS with single sign-on
    examples: [log in to aws, aws sso login, renew my aws session, 登录 AWS]
    parameters: {profile: *profile}
    scripts:
      - aws sso login {{profile}}

  aws.s3_list:
    <<: *aws
    description: List S3 buckets, or what is in one
    examples: [list my s3 buckets, "aws s3 ls {{bucket}}", "what is in the bucket {{bucket}}", 列出 S3 存储桶]
    effect: safe
    parameters:
      bucket: {<<: *bucket, required: false}
      recursive: *recursive
      size: {type: boolean, flag: --recursive --summarize --human-readable, description: With the total size}
      <<: *account
    scripts:
      - aws s3 ls s3://{{bucket.path}} {{recursive}} {{size}} {{profile}} {{region}}

  aws.s3_upload:
    <<: *aws
    description: Upload a file or folder to S3, replacing objects of the same name
    examples: ["upload {{path}} to the bucket {{bucket}}", "aws s3 cp {{path}} {{bucket}}", "put {{path}} on s3 in {{bucket}}", "把 {{path}} 上传到存储桶 {{bucket}}"]
    effect: destructive
    parameters:
      path: {type: path, exists: true, required: true, description: The local file or folder}
      bucket: *bucket
      <<: *account
    preview: du -sh {{path}}
    scripts:
      - {run: "aws s3 cp {{path}} s3://{{bucket.path}} --recursive {{profile}} {{region}}", when: {command: "test -d {{path}}"}}
      - aws s3 cp {{path}} s3://{{bucket.path}} {{profile}} {{region}}

  aws.s3_download:
    <<: *aws
    description: Download from S3, replacing local files of the same name
    examples: ["download {{bucket}} from s3", "get {{key}} from the bucket {{bucket}}", "copy the s3 object {{bucket}} to {{destination}}", "从 S3 下载 {{bucket}}"]
    effect: destructive
    parameters:
      bucket: *bucket
      key: {format: word, secret: false, description: "The object, where it is said apart from its bucket"}
      destination: {type: path, default: ., description: Where to put it here}
      recursive: *recursive
      <<: *account
    preview: ls -l {{destination}}
    scripts:
      - {run: "aws s3 cp s3://{{bucket.path}}/{{key}} {{destination}} {{recursive}} {{profile}} {{region}}", when: {parameter: key}}
      - aws s3 cp s3://{{bucket.path}} {{destination}} {{recursive}} {{profile}} {{region}}

  aws.s3_sync:
    <<: *aws
    description: Sync a local folder with an S3 bucket
    examples: ["sync {{path}} to the bucket {{bucket}}", "aws s3 sync {{path}} {{bucket}}", "upload what changed in {{path}} to s3 {{bucket}}", "把 {{path}} 同步到存储桶 {{bucket}}"]
    effect: destructive
    parameters:
      path: {type: path, required: true, description: The local folder}
      bucket: *bucket
      download: {type: boolean, description: From the bucket to the folder}
      delete: {type: boolean, flag: --delete, description: Delete what the source lacks}
      exclude: {format: glob, flag: --exclude, description: Names to leave out}
      dry_run: {type: boolean, flag: --dryrun, description: Only show what it would do}
      <<: *account
    preview:
      shell: >-
        set -- "$ROUTER_ARG_PATH" "s3://${ROUTER_ARG_BUCKET#s3://}"; [ "$ROUTER_ARG_DOWNLOAD" != true ] || set -- "$2" "$1";
        aws s3 sync "$@" --dryrun $ROUTER_ARG_DELETE ${ROUTER_ARG_PROFILE:+--profile "$ROUTER_ARG_PROFILE"}
        ${ROUTER_ARG_REGION:+--region "$ROUTER_ARG_REGION"} ${ROUTER_ARG_EXCLUDE:+--exclude "$ROUTER_ARG_EXCLUDE"} | sort
      timeout: 60
    scripts:
      - {run: "aws s3 sync s3://{{bucket.path}} {{path}} {{delete}} {{exclude}} {{dry_run}} {{profile}} {{region}}", when: {parameter: {download: "true"}}}
      - aws s3 sync {{path}} s3://{{bucket.path}} {{delete}} {{exclude}} {{dry_run}} {{profile}} {{region}}

  aws.s3_remove:
    <<: *aws
    description: Delete objects from S3
    examples: ["delete {{bucket}} from s3", "aws s3 rm {{bucket}}", "remove the s3 object {{bucket}}", "从 S3 删除 {{bucket}}"]
    effect: destructive
    parameters: {bucket: {<<: *bucket, description: "The object, as bucket/key"}, recursive: *recursive, <<: *account}
    preview: {run: "aws s3 rm s3://{{bucket.path}} --dryrun {{recursive}} {{profile}} {{region}}", timeout: 10}
    scripts:
      - aws s3 rm s3://{{bucket.path}} {{recursive}} {{profile}} {{region}}

  aws.instances:
    <<: *aws
    description: List EC2 instances
    examples: [list my ec2 instances, aws ec2 describe-instances, which servers do I have on aws, 列出 EC2 实例]
    effect: safe
    parameters:
      state: {choices: [running, stopped], flag: "--filters Name=instance-state-name,Values={{state}}", description: Only in this state}
      <<: *account
    scripts:
      - >-
        aws ec2 describe-instances {{state}} {{profile}} {{region}} --output table --query
        "Reservations[].Instances[].[InstanceId,Tags[?Key=='Name']|[0].Value,InstanceType,State.Name,PublicIpAddress]"

  aws.start_instances:
    <<: *aws
    description: Start EC2 instances
    examples: ["start the ec2 instance {{ids}}", "aws ec2 start-instances {{ids}}", "boot instance {{ids}}", "启动 EC2 实例 {{ids}}"]
    parameters: {ids: *instances, <<: *account}
    scripts:
      - aws ec2 start-instances --instance-ids {{ids}} {{profile}} {{region}}

  aws.stop_instances:
    <<: *aws
    description: Stop EC2 instances
    examples: ["stop the ec2 instance {{ids}}", "aws ec2 stop-instances {{ids}}", "power off instance {{ids}}", "停止 EC2 实例 {{ids}}"]
    parameters: {ids: *instances, <<: *account}
    scripts:
      - aws ec2 stop-instances --instance-ids {{ids}} {{profile}} {{region}}

  aws.logs:
    <<: *aws
    description: Show a CloudWatch log group's recent lines
    examples: ["cloudwatch logs of {{group}}", "aws logs tail {{group}}", "show the log group {{group}}", "查看日志组 {{group}}"]
    effect: safe
    parameters:
      group: {format: word, required: true, description: The log group}
      follow: {type: boolean, flag: --follow, description: Keep printing new lines}
      last: {type: integer, format: duration, unit: minutes, flag: "--since {{last}}m", description: How far back to go}
      text: {format: text, pattern: '^[^"]+$', expects: text with no quotes, flag: "--filter-pattern '\"{{text}}\"'", description: Only lines that contain this}
      <<: *account
    scripts:
      - aws logs tail {{group}} {{follow}} {{last}} {{text}} {{profile}} {{region}}

  aws.list:
    <<: *aws
    description: List AWS Lambda functions, databases, clusters, stacks, users or queues
    examples: ["list my aws {{kind}}", "which {{kind}} are in this aws account", "aws {{kind}} in {{region}}", "列出 AWS 上的 {{kind}}"]
    effect: safe
    parameters:
      kind:
        flag:
          lambdas: lambda list-functions --query Functions[].FunctionName
          rds: rds describe-db-instances --query DBInstances[].DBInstanceIdentifier
          dynamodb: dynamodb list-tables
          eks: eks list-clusters
          ecs: ecs list-clusters
          ecr: ecr describe-repositories --query repositories[].repositoryUri
          stacks: cloudformation describe-stacks --query Stacks[].StackName
          users: iam list-users --query Users[].UserName
          queues: sqs list-queues
        required: true
        description: What to list
      <<: *account
    scripts:
      - aws {{kind}} {{profile}} {{region}}
